import type { Site, User } from "../../functions/api/schemas/account.ts";
import { account, api, Problem } from "../shell/api.ts";

export const canPush: boolean = "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

export async function ownSubscription(): Promise<PushSubscription | null> {
  const registration = canPush ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await registration?.pushManager.getSubscription()) ?? null;
}

export async function startPush(): Promise<void> {
  if ((await Notification.requestPermission()) !== "granted") {
    throw new Problem(-1, "This browser is blocking notifications. Allow them in its settings for this site.");
  }
  const { pushKey } = await api<Site>("GET", "/site");
  // `ready` would wait for ever on a worker that could not be registered.
  await navigator.serviceWorker.register("/sw.js").catch(() => {
    throw new Problem(-1, "This browser does not let the site work in the background, which pushes need.");
  });
  const { pushManager } = await navigator.serviceWorker.ready;
  // One left over from an earlier key would make subscribing fail.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: pushKey })
    .catch(() => {
      throw new Problem(-1, "This browser could not reach its push service. You will still get email.");
    });
  account.set(await api<User>("PUT", "/me/push", subscription));
}

/** The server forgets first, so that a failure leaves the device as it was, to be tried again. */
export async function forgetDevice(endpoint: string): Promise<void> {
  account.set(await api<User>("DELETE", "/me/push", { endpoint }));
  const own = await ownSubscription();
  if (own?.endpoint === endpoint) await own.unsubscribe();
}

export async function stopPush(): Promise<void> {
  const own = await ownSubscription();
  if (own) await forgetDevice(own.endpoint);
}
