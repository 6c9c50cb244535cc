import type { Preferences, User } from "../../functions/api/schemas/account.ts";
import { account, api, problemOf } from "../shell/api.ts";
import { toast } from "../shell/toast.tsx";

export async function prefer(change: Preferences): Promise<void> {
  account.set(await api<User>("PATCH", "/me", change));
}

export async function save(change: Preferences): Promise<void> {
  await prefer(change);
  toast("Saved.");
}

/** For a control with no button: it shows the change at once, and goes back if that is refused. */
export function saveAtOnce(change: Preferences): void {
  const before = account.get()!;
  account.set({ ...before, ...change });
  save(change).catch((error) => {
    if (account.get()) account.set(before);
    toast(problemOf(error).message, { bad: true });
  });
}
