import type { Table } from "../../core/table/table.ts";
import { vacationUntil } from "../accounts/vacation.ts";
import type { Players } from "../api/schemas/game.ts";
import { webhookService } from "../notices/endpoints.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import { timingOf } from "./deadline.ts";
import { wasTyped } from "./guests.ts";
import { namesOf, profileKeys } from "./names.ts";

/** What a viewer may know of a table that its log does not hold. */
export async function playersAnswer(services: Services, table: Table, viewer: number | null): Promise<Players> {
  const found = await services.directory.getMany([
    ROWS.summary(table.id),
    ROWS.extras(table.id),
    ...profileKeys(table.seats),
  ]);
  const extras = found(ROWS.extras(table.id))?.data ?? {};
  const isHost = viewer !== null && table.seats[viewer]!.account === table.host;
  const players = namesOf(table.seats, found).map((name, seat) => {
    const place = table.seats[seat]!;
    const { kind, account, since } = place;
    const profile = account ? found(ROWS.profile(account))?.data : undefined;
    const isGuest = kind === "invited" && profile !== undefined;
    return {
      name: (isGuest && since.seq === 0 && extras.regulars?.includes(account!) && profile.name) || name,
      email: isGuest && isHost && wasTyped(services, extras, place, profile.email) ? profile.email : undefined,
      unreachable: viewer !== null && Boolean(profile?.unreachable),
      vacationUntil: viewer !== null && profile && !isGuest ? vacationUntil(profile.vacations, services.now()) : null,
      deadline: timingOf(table, seat, profile, found(ROWS.summary(table.id))?.data)?.deadline ?? null,
    };
  });
  return {
    players,
    rematch: viewer === null ? null : (extras.rematch ?? null),
    webhook: extras.webhook ? webhookService(extras.webhook) : null,
    unsealings: extras.unsealings ?? [],
  };
}
