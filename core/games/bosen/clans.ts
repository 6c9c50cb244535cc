/** Even seats, then odd seats. */
export const CLANS = ["Frog", "Dragon"] as const;

export function clanOf(seat: number): number {
  return seat % 2;
}

export function members(players: number, clan: number): number[] {
  const seats: number[] = [];
  for (let seat = clan; seat < players; seat += 2) seats.push(seat);
  return seats;
}

/** "the Frog clan". */
export function clanName(clan: number): string {
  return `the ${CLANS[clan]} clan`;
}
