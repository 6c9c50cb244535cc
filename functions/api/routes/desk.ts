import { prospects } from "../../../core/table/sight.ts";
import type { Table } from "../../../core/table/table.ts";
import { ownProfile } from "../../accounts/profile.ts";
import { seatOf } from "../../games/access.ts";
import { load } from "../../games/commit.ts";
import { checkPlan, editDesk, livePlan } from "../../games/desk.ts";
import { poke } from "../../games/extras.ts";
import { ROWS } from "../../store/rows.ts";
import { type Call, type Route, route } from "../route.ts";
import { Desk, DeskChange } from "../schemas/desk.ts";

async function deskAnswer({ services, caller: { account }, id }: Call<"user">, table: Table): Promise<Desk> {
  const seat = seatOf(table, account);
  const found = await services.directory.getMany([ROWS.desk(account, id), ROWS.notes(account, id)]);
  const desk = found(ROWS.desk(account, id))?.data;
  const foreseen = prospects(table, seat);
  const plan = livePlan(table, seat, desk).flatMap(({ occasion, moves }) =>
    foreseen.some((each) => each.occasion === occasion) ? { occasion, moves } : [],
  );
  return {
    notes: found(ROWS.notes(account, id))?.data.text ?? "",
    muted: desk?.muted ?? false,
    prospects: foreseen,
    plan,
  } as Desk;
}

export const deskRoutes: Route[] = [
  route({
    method: "get",
    path: "/api/games/:id/desk",
    summary: "The caller's private notes and plan, and whether they have muted the game",
    access: "user",
    answer: Desk,
    handle: async (call) => deskAnswer(call, await load(call.services, call.id)),
  }),
  route({
    method: "patch",
    path: "/api/games/:id/desk",
    summary: "Change any of them",
    access: "user",
    body: DeskChange,
    answer: Desk,
    async handle(call) {
      const { services, caller, id } = call;
      const { notes, muted, plan } = call.body;
      const [table] = await Promise.all([load(services, id), ownProfile(services, caller.account)]);
      checkPlan(table, seatOf(table, caller.account), plan ?? []);
      if (notes !== undefined)
        await services.directory.change(ROWS.notes(caller.account, id), () => ({ data: { text: notes } }));
      const change = {
        ...(muted !== undefined && { muted }),
        ...(plan && { plan: { seq: table.seq, rankings: plan } }),
      };
      if (Object.keys(change).length > 0) await editDesk(services, caller.account, id, () => change);
      // The decision may have come, and the worker have looked, while the plan was being stored.
      if (plan?.length && (await load(services, id)).seq > table.seq) await poke(services, id);
      return deskAnswer(call, table);
    },
  }),
];
