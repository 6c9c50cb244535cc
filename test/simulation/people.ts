import { CATALOGUE } from "../../core/games/registry.ts";
import { pick, shuffle } from "../../core/random.ts";
import { seatHeld, seatOffered } from "../../core/table/table.ts";
import { MINUTE, SECOND } from "../../core/time.ts";
import { issueToken, TOKEN_LIFE } from "../../functions/accounts/tokens.ts";
import { client, signIn } from "../support/client.ts";
import { Calendar } from "./calendar.ts";

/** What simulated people can do. They act only through the API, but are woken by the witness rather than by polling. */
export class People {
  all = [];
  /** Once set, nobody starts anything more. */
  stopped = false;
  #visiting = new Set();

  constructor(readonly witness) {
    this.cloud = witness.cloud;
  }

  /** Signs in someone new, with `preferences` as the API takes them, and `traits` for the scenario's own use. */
  async add(start, preferences = {}, traits = {}) {
    const [email, name] = [`player${this.all.length}@example.com`, `Name${this.all.length}`];
    const person = { email, notices: "each", ...preferences, ...traits, calendar: new Calendar(start, preferences) };
    this.witness.people.set(email, person);
    const api = await signIn(this.cloud.send, () => person.codeMail, email);
    await api.patch("/api/me", { name, ...preferences });
    this.all.push(Object.assign(person, { id: api.id, renewAt: 0 }));
    this.witness.people.set(person.id, person);
  }

  /** One request. A token is issued here when needed, which spares the run two requests in most visits. */
  async #request(person, method, path, body) {
    const { keys, timeline, send } = this.cloud;
    if (timeline.now >= person.renewAt) {
      const token = await issueToken({ keys, now: () => timeline.now }, { account: person.id, admin: false });
      Object.assign(person, { api: client(send, { token }), renewAt: timeline.now + TOKEN_LIFE - MINUTE });
    }
    const answer = await person.api.call(method, path, body);
    const sound = ![400, 401, 500].includes(answer.status);
    this.witness.check("no unexpected error", sound, () => `${method} ${path}: ${answer.text}`);
    const { id, seq, receipt } = answer.body ?? {};
    if (receipt) this.witness.games.get(id)?.receipts.push({ seq, receipt });
    return answer;
  }

  /** Sends a request until it has a definite answer. */
  async ask(person, method, path, body) {
    for (;;) {
      const answer = await this.#request(person, method, path, body);
      if (answer.status < 500) return answer;
      await this.cloud.timeline.sleep(this.cloud.upTo(3 * SECOND));
    }
  }

  act = (person, { id }, act) => this.ask(person, "POST", `/api/games/${id}/acts`, act);

  /** Sets a table of the next kind of game. `guest` gives each seat but the host's, from a person who might take it. */
  host(person, number, turnSeconds, guest) {
    const { random } = this.cloud;
    const rules = CATALOGUE[number % CATALOGUE.length];
    const others = shuffle(
      this.all.filter((other) => other !== person),
      random,
    ).slice(0, pick(rules.players, random) - 1);
    const seats = shuffle([{ kind: "me" }, ...others.map(guest)], random);
    const options = Object.fromEntries(rules.options.map(({ key, choices }) => [key, pick(choices, random).value]));
    return this.ask(person, "POST", "/api/games", { rules: rules.id, options, seats, turnSeconds });
  }

  /** Ranks choices at random for whatever the person's next decision may be. */
  async plan(person, { id }) {
    const { prospects = [] } = (await this.ask(person, "GET", `/api/games/${id}/desk`)).body;
    const plan = prospects.slice(0, 8).map(({ occasion, choices }) => ({
      occasion,
      moves: shuffle(choices, this.cloud.random)
        .slice(0, 5)
        .map(({ move }) => move),
    }));
    if (plan.length > 0) await this.ask(person, "PATCH", `/api/games/${id}/desk`, { plan });
  }

  /** Sends one move, at times twice at once or again much later. Gives the game as the answer shows it. */
  async #move(person, game, { seat, seq, legal }) {
    const { cloud } = this;
    const send = { seat, seen: seq, move: pick(legal, cloud.random) };
    game.sends.push(send);
    const submit = async () => {
      const answer = await this.ask(person, "POST", `/api/games/${game.id}/moves`, { seq, move: send.move });
      if (answer.status === 200) send.acknowledged = true;
      // Someone who has lost the seat cannot be told of their earlier move.
      else if (seatHeld(game.table, person.id) === seat) send.refused = true;
      return answer.body;
    };
    if (cloud.strikes("move sent again later")) cloud.timeline.after(cloud.upTo(10 * MINUTE), submit);
    return (await Promise.all(cloud.strikes("move sent twice at once") ? [submit(), submit()] : [submit()]))[0];
  }

  async #play(person, game, { takeBacks, plans }) {
    const { cloud } = this;
    const path = `/api/games/${game.id}`;
    if (seatOffered(game.table, person.id) !== null) await this.ask(person, "POST", `${path}/join`, {});
    let seen = (await this.ask(person, "GET", path)).body;
    if (seen.status === "playing" && seen.seats[seen.seat]?.standIn === "away")
      seen = (await this.act(person, game, { type: "reclaim" })).body;
    while (seen.legal?.length && !this.stopped) {
      await cloud.timeline.sleep(cloud.upTo(5 * SECOND));
      seen = await this.#move(person, game, seen);
      if (seen.takeBack && cloud.chance(takeBacks))
        seen = (await this.act(person, game, { type: "takeBack", of: seen.takeBack })).body;
    }
    if (seen.canPlan && cloud.chance(plans)) await this.plan(person, game);
  }

  /** Whether a game has something for a person to do. */
  static wants({ table }, { id }) {
    const seat = table.status === "playing" && table.seats[seatHeld(table, id)];
    return seatOffered(table, id) !== null || (seat && (seat.standIn ? seat.standIn === "away" : seat.wait !== null));
  }

  /** Has a person come to a game when `arrival` resolves, and do all that they can, unless they are already on their way. */
  visit(person, game, arrival, habits) {
    const name = `${person.id} ${game.id}`;
    if (this.#visiting.has(name) || !People.wants(game, person)) return;
    this.#visiting.add(name);
    this.cloud.timeline.after(0, async () => {
      while (People.wants(game, person) && !this.stopped) {
        await arrival(person, game);
        if (!this.stopped) await this.#play(person, game, habits);
      }
      this.#visiting.delete(name);
    });
  }

  /** Everyone with a seat at a table, or the offer of one. */
  at({ table }) {
    const accounts = table.seats.flatMap(({ account, heir }) => [account, heir?.account]);
    return accounts.flatMap((account) => this.witness.people.get(account) ?? []);
  }
}
