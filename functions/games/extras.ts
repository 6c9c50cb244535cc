import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";

/** What a table shares outside its log. */
export interface Extras {
  /** Marks of the addresses that the host typed, so that they are shown no other. */
  typed?: string[];
  /** In a rematch: the accounts that played the last game, who know each other by name and not by address. */
  regulars?: string[];
  webhook?: string;
  rematch?: string;
  /** By channel: the id of its last message. */
  lastMessage?: Record<string, string>;
  /** An admin's own words. The log holds their digest. */
  unsealings?: { at: number; reason: string }[];
}

/** `edit` gives `null` to change nothing. */
export async function editExtras(
  { directory }: Services,
  game: string,
  edit: (extras: Extras) => Extras | null,
): Promise<Extras> {
  const row = await directory.change(ROWS.extras(game), (found) => {
    const change = edit(found?.data ?? {});
    return change && { data: { ...found?.data, ...change } };
  });
  return row?.data ?? {};
}

/** Has the worker look at a game whose log has not changed. */
export async function poke({ directory, now }: Services, game: string): Promise<void> {
  await directory.change(ROWS.gamePoke(game), () => ({ data: {}, due: now() }));
}
