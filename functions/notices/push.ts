import { LRUCache } from "lru-cache";
import { generateRequestDetails, getVapidHeaders } from "web-push";
import { DAY, HOUR, SECOND } from "../../core/time.ts";
import { editProfile } from "../accounts/profile.ts";
import type { PushSubscription } from "../api/schemas/account.ts";
import type { Services } from "../services.ts";

/** What the service worker shows. A later message with the same `tag` replaces it. */
export interface PushMessage {
  title: string;
  body: string;
  url: string;
  tag: string;
}

/** Apple asks that a VAPID token be renewed at most hourly. Each lasts 12 hours. */
const authorizations = new LRUCache<string, string>({ max: 100, ttl: 6 * HOUR });

function authorization({ keys, settings }: Services, audience: string): string {
  const { publicKey, privateKey } = keys.push();
  const name = `${publicKey} ${audience}`;
  // Apple refuses a subject on localhost.
  const subject = settings.baseUrl.startsWith("https:") ? settings.baseUrl : "mailto:turnpost@example.com";
  if (!authorizations.has(name)) {
    authorizations.set(name, getVapidHeaders(audience, subject, publicKey, privateKey, "aes128gcm").Authorization);
  }
  return authorizations.get(name)!;
}

async function pushTo(services: Services, device: PushSubscription, message: PushMessage): Promise<number> {
  const options = { TTL: DAY / SECOND, topic: message.tag, urgency: "high" } as const;
  const { endpoint, headers, body } = generateRequestDetails(device, JSON.stringify(message), options);
  const response = await services.fetch(endpoint, {
    method: "POST",
    headers: { ...headers, Authorization: authorization(services, new URL(endpoint).origin) },
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(10 * SECOND),
  });
  await response.body?.cancel();
  return response.status;
}

/** Says whether any device took the message, and forgets those that are gone. */
export async function push(
  services: Services,
  account: string,
  devices: readonly PushSubscription[],
  message: PushMessage,
): Promise<boolean> {
  const statuses = await Promise.all(devices.map((device) => pushTo(services, device, message).catch(() => 0)));
  const gone = devices.filter((_, index) => [404, 410].includes(statuses[index]!)).map(({ endpoint }) => endpoint);
  if (gone.length > 0) {
    await editProfile(services, account, (profile) => ({
      devices: profile.devices.filter(({ endpoint }) => !gone.includes(endpoint)),
    }));
  }
  return statuses.some((status) => status >= 200 && status < 300);
}
