import { pick } from "../../core/random.ts";
import { joinCode } from "../../core/table/chain.ts";
import { isPresent } from "../../core/table/table.ts";
import { HOUR, MINUTE, SECOND } from "../../core/time.ts";
import { Cloud } from "./cloud.ts";
import { People } from "./people.ts";
import { verdict } from "./reckoning.ts";
import { runSeeded } from "./seeded.ts";
import { Witness } from "./witness.ts";

export const START = Date.parse("2027-03-01T22:00:00Z");
const GRACE = 45 * MINUTE;
const HABITS = { takeBacks: 0.1, plans: 0.25 };

/** The chance of each fault, at each place where it can strike. */
export const RATES = {
  throttling: 0.01,
  "time-out": 0.01,
  "time-out, retried by the SDK": 0.02,
  "slow call": 0.02,
  "stale index": 0.3,
  "short page": 0.1,
  crash: 0.002,
  "skewed clock": 0.5,
  "stream record dropped": 0.1,
  "stream record repeated": 0.15,
  "stream record out of order": 0.1,
  "tick missed": 0.05,
  "tick repeated": 0.05,
  "mail refused": 0.05,
  "mail outage": 0.02,
  "mail time-out after sending": 0.02,
  "move sent twice at once": 0.05,
  "move sent again later": 0.05,
};

/** Something that a person might do to a lobby. Many of these are refused, which is part of the test. */
function stirLobby({ people, cloud }, game) {
  const { table, id } = game;
  const { random, upTo } = cloud;
  const [host, someone] = [people.witness.people.get(table.host), pick(people.all, random)];
  const seat = upTo(table.seats.length);
  if (cloud.chance(0.6)) return people.ask(someone, "POST", `/api/games/${id}/join`, { code: joinCode(table) });
  if (cloud.chance(0.2)) return people.act(pick(people.at(game), random), game, { type: "leave" });
  const guests = [{ kind: "open" }, { kind: "bot" }, { kind: "invite", email: someone.email }];
  const acts = [
    ...guests.map((to) => ({ type: "reseat", seat, to })),
    { type: "swap", seat, with: upTo(table.seats.length) },
    { type: "relink" },
    { type: cloud.chance(0.1) ? "cancel" : "relink" },
  ];
  return people.act(host, game, pick(acts, random));
}

async function stirGame({ people, cloud }, game) {
  const { random, timeline } = cloud;
  const person = pick(people.at(game), random);
  const path = `/api/games/${game.id}`;
  const pause = (wanted) =>
    Promise.all(people.at(game).map((each) => people.act(each, game, { type: "pause", wanted })));
  const deeds = [
    () => people.plan(person, game),
    () => people.ask(person, "POST", `${path}/chat`, { text: "Good luck" }),
    () => people.ask(person, "GET", "/api/games"),
    () => people.act(person, game, { type: "spectators", allowed: cloud.chance(0.5) }),
    () =>
      people.act(person, game, { type: "handOver", email: cloud.chance(0.5) ? pick(people.all, random).email : null }),
    () => cloud.chance(0.1) && people.act(person, game, { type: "resign" }),
    () => {
      for (const { id } of people.at(game)) people.witness.notice(game.id, id, "nudge").occasions++;
      return people.ask(person, "POST", `${path}/nudge`);
    },
    async () => {
      await pause(true);
      await timeline.sleep(cloud.upTo(10 * MINUTE));
      await pause(false);
    },
  ];
  await pick(deeds, random)();
}

/** Most come at once. Some come late, some just at the deadline, and some only when an email calls them. */
async function arrival({ cloud, witness }, person, game) {
  const { timeline, upTo } = cloud;
  const { turnSeconds, seats } = game.table;
  const seat = seats.find(({ account }) => account === person.id);
  const turn = seat?.wait && isPresent(seat) && seat.wait;
  if (turn && turnSeconds && cloud.chance(0.08))
    return timeline.sleep(turn.at + turnSeconds * SECOND + upTo(MINUTE) - timeline.now);
  if (!turn || !cloud.chance(0.15)) return timeline.sleep(upTo(cloud.chance(0.1) ? 20 * MINUTE : 30 * SECOND));
  const notice = witness.notice(game.id, person.id, "turn", turn.turn);
  const end = timeline.now + (cloud.chance(0.1) ? 2 * HOUR : 0);
  for (let waited = 0; timeline.now < end || (!notice.sent && waited < 2 * HOUR); waited += MINUTE)
    await timeline.sleep(MINUTE);
}

/**
 * Plays all five games under every fault until the logs hold `moves` moves, then lets the faults stop, and judges the
 * service. `tables` games run at a time. `goesOn` may end the play early. The same arguments give the same run.
 */
export async function storm({ seed, moves, tables = 10, rates = RATES, plant, goesOn = (_witness) => true }) {
  const cloud = new Cloud(seed, START, plant);
  const witness = new Witness(cloud, GRACE);
  const people = new People(witness);
  const { timeline, random } = cloud;
  const scene = { cloud, witness, people };
  const open = new Set();
  let report;

  async function stir(game) {
    open.add(game);
    while (!game.table.end && !people.stopped) {
      await (game.table.status === "waiting" ? stirLobby : stirGame)(scene, game);
      await timeline.sleep(cloud.upTo(game.table.status === "waiting" ? MINUTE : HOUR));
    }
  }
  witness.onEntry = (game, { seq }) => {
    if (seq === 0) timeline.after(0, () => stir(game));
    if (game.table.end) open.delete(game);
    for (const person of people.at(game)) people.visit(person, game, (...who) => arrival(scene, ...who), HABITS);
  };
  const guest = ({ email }) =>
    pick([{ kind: "bot" }, { kind: "open" }, { kind: "open" }, { kind: "invite", email }], random);

  await runSeeded(cloud, async () => {
    for (let count = 0; count < 8 + tables; count++) await people.add(START, { playForced: count % 2 === 0 });
    cloud.rates = rates;
    cloud.startClock();
    for (let number = 0; witness.moves < moves && goesOn(witness); await timeline.sleep(10 * SECOND)) {
      const turnSeconds = pick([null, 600, 600, 3600], random);
      if (open.size < tables) await people.host(pick(people.all, random), number++, turnSeconds, guest);
    }
    people.stopped = true;
    await timeline.sleep(10 * MINUTE);
    cloud.rates = {};
    await timeline.sleep(2 * HOUR);
    report = await verdict(witness);
  });
  return report;
}
