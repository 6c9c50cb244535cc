import { FACES } from "./cards.ts";
import type { Acc, Hitch, Report } from "./events.ts";
import type { Placement } from "./moves.ts";
import { NUMBERS, salvage } from "./numbers.ts";
import type { Position } from "./position.ts";

/** The attacks whose weapons are all there, when their players' earlier attacks in the list are paid first. */
function armed({ corporations }: Position, attacks: readonly Placement[], report?: Report): Placement[] {
  const left = corporations.map(({ weapons }) => weapons);
  return attacks.filter((attack) => {
    const have = left[attack.seat]!;
    if (have >= attack.amount) left[attack.seat] = have - attack.amount;
    else report?.({ kind: "idle", by: [attack], hitch: { reason: "weapons", need: attack.amount, have } });
    return have >= attack.amount;
  });
}

function standDown(attacks: readonly Placement[], hitch: Hitch, report?: Report): void {
  for (const attack of attacks) report?.({ kind: "idle", by: [attack], hitch });
}

/** Settles all of one team's attacks on one colony. */
function battle(position: Position, attacks: readonly Placement[], acc: Acc, report?: Report): void {
  const { seat, moon, site } = attacks[0]!;
  const { owner, defence } = position.colonies[moon]![site]!;
  if (owner === seat || owner === (seat ^ position.pairing)) {
    standDown(attacks, { reason: "own-team" }, report);
    return;
  }
  const by = armed(position, attacks, report);
  if (!by.some((attack) => position.corporations[attack.seat]!.technology)) {
    standDown(by, { reason: "no-technology" }, report);
    return;
  }
  const first = by[0]!.seat;
  let strength = 0;
  let firstShare = 0;
  let returned = 0;
  for (const attack of by) {
    const force = attack.amount * FACES[attack.card]!.power;
    const back = salvage(acc(attack), attack.amount);
    position.corporations[attack.seat]!.weapons -= attack.amount - back;
    strength += force;
    returned += back;
    if (attack.seat === first) firstShare += force;
  }
  const larger = 2 * firstShare >= strength ? first : first ^ position.pairing;
  const captor = strength > defence ? larger : null;
  if (captor !== null) position.colonies[moon]![site] = { owner: captor, defence: NUMBERS.capturedDefence };
  report?.({ kind: "battle", by, owner, strength, defence, returned, captor });
}

/** A team's attacks on one colony are fought together, when the first of them comes up. */
export function fight(position: Position, acc: Acc, report?: Report): void {
  let waiting = position.placements.filter(({ type }) => type === "attack");
  while (waiting.length > 0) {
    const lead = waiting[0]!;
    const joins = ({ seat, moon, site }: Placement): boolean =>
      moon === lead.moon && site === lead.site && (seat === lead.seat || seat === (lead.seat ^ position.pairing));
    battle(position, waiting.filter(joins), acc, report);
    waiting = waiting.filter((attack) => !joins(attack));
  }
}
