import { p256 } from "@noble/curves/nist.js";
import { LRUCache } from "lru-cache";
import { generateRequestDetails } from "web-push";
import { DAY, HOUR, MINUTE, SECOND } from "../../core/time.ts";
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

/** `notBefore` is when its service asked to hear of it next. */
export type Device = PushSubscription & { notBefore?: number };

/** Apple asks that a VAPID token be renewed at most hourly. Each is used for this long, and lasts twice that. */
const RENEWAL = 6 * HOUR;
const authorizations = new LRUCache<string, string>({ max: 100 });

const encoded = (part: object) => Buffer.from(JSON.stringify(part)).toString("base64url");

/** RFC 8292. The signature is deterministic (RFC 6979), as Node's is not, so every instance makes the same token. */
function authorization({ keys, settings, now }: Services, aud: string): string {
  const { publicKey, privateKey } = keys.push();
  // Apple refuses a subject on localhost.
  const sub = settings.baseUrl.startsWith("https:") ? settings.baseUrl : "mailto:turnpost@example.com";
  const exp = ((Math.floor(now() / RENEWAL) + 2) * RENEWAL) / SECOND;
  const claim = `${encoded({ typ: "JWT", alg: "ES256" })}.${encoded({ aud, exp, sub })}`;
  const name = `${publicKey} ${claim}`;
  if (!authorizations.has(name)) {
    const signature = Buffer.from(p256.sign(Buffer.from(claim), Buffer.from(privateKey, "base64url")));
    authorizations.set(name, `vapid t=${claim}.${signature.toString("base64url")}, k=${publicKey}`);
  }
  return authorizations.get(name)!;
}

/** `Retry-After` is a number of seconds, or a date. */
function retryAt({ headers }: Response, now: number): number {
  const value = headers.get("retry-after") ?? "";
  return /^\d+$/.test(value) ? now + Number(value) * SECOND : Date.parse(value) || now + MINUTE;
}

async function pushTo(services: Services, device: PushSubscription, message: PushMessage): Promise<Response> {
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
  return response;
}

/** Says whether any device took the message. It forgets those that are gone, and rests those whose service is busy. */
export async function push(
  services: Services,
  account: string,
  devices: readonly Device[],
  message: PushMessage,
): Promise<boolean> {
  const gone = new Set<string>();
  const busy = new Map<string, number>();
  const sending = devices.map(async (device) => {
    if ((device.notBefore ?? 0) > services.now()) return false;
    const response = await pushTo(services, device, message).catch(() => null);
    if (response?.status === 404 || response?.status === 410) gone.add(device.endpoint);
    if (response?.status === 429) busy.set(device.endpoint, retryAt(response, services.now()));
    return response?.ok;
  });
  const taken = await Promise.all(sending);
  if (gone.size + busy.size > 0) {
    await editProfile(services, account, (profile) => ({
      devices: profile.devices
        .filter(({ endpoint }) => !gone.has(endpoint))
        .map((device) => ({ ...device, notBefore: busy.get(device.endpoint) ?? device.notBefore })),
    }));
  }
  return taken.includes(true);
}
