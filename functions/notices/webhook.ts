import { named, series } from "../../core/prose.ts";
import { sight } from "../../core/table/sight.ts";
import { rulesOf, waitingFor } from "../../core/table/table.ts";
import { SECOND } from "../../core/time.ts";
import { editExtras } from "../games/extras.ts";
import type { Services } from "../services.ts";
import { ROWS } from "../store/rows.ts";
import type { Scene } from "../worker/scene.ts";
import { gameUrl } from "./account-letters.ts";
import { deliver, LEASE, Undelivered } from "./delivery.ts";
import { type WebhookService, webhookService } from "./endpoints.ts";
import { outcome } from "./game-letters.ts";
import { isSettled, noticeKey } from "./notice.ts";
import { webhookTopic } from "./owed.ts";

/** Discord takes 2,000 characters, and escaping may double them. */
const MOST_CHARACTERS = 900;
const SUPPRESS_EMBEDS = 4;
const SLACK_ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Names stay text: they ping nobody, and format nothing. */
const BODIES: Record<WebhookService, (text: string, link: string) => object> = {
  discord: (text, link) => ({
    content: `${text.replace(/[\\*_~`|<>#@:[\]()-]/g, "\\$&")}\n${link}`,
    allowed_mentions: { parse: [] },
    flags: SUPPRESS_EMBEDS,
  }),
  slack: (text, link) => ({
    text: `${text.replace(/[&<>]/g, (mark) => SLACK_ESCAPES[mark]!)}\n${link}`,
    mrkdwn: false,
    unfurl_links: false,
  }),
};

/** Only what a spectator could see. */
function news({ table, names }: Scene): string {
  const waiting = waitingFor(table).map((seat) => names[seat]!);
  const headline = `${rulesOf(table).name}: ${table.end ? outcome(table, names) : `waiting for ${series(waiting)}.`}`;
  return [
    headline,
    ...sight(table, null)
      .recap.slice(-3)
      .map((line) => named(line, names)),
  ]
    .join("\n")
    .slice(0, MOST_CHARACTERS)
    .toWellFormed();
}

async function post(services: Services, game: string, webhook: string, text: string): Promise<void> {
  const service = webhookService(webhook)!;
  const url = new URL(webhook);
  // Without this, Discord reports no failure.
  if (service === "discord") url.searchParams.set("wait", "true");
  const response = await services.fetch(url, {
    method: "POST",
    headers: {
      "content-type": "application/json",
      "user-agent": `DiscordBot (${services.settings.baseUrl}, 1) Turnpost`,
    },
    body: JSON.stringify(BODIES[service](text, gameUrl(services, game))),
    redirect: "manual",
    signal: AbortSignal.timeout(10 * SECOND),
  });
  await response.body?.cancel();
  const { ok, status, headers } = response;
  if (ok) return;
  if ([401, 403, 404, 410].includes(status)) {
    await editExtras(services, game, (extras) => (extras.webhook === webhook ? { webhook: undefined } : null));
  }
  const passing = status === 429 || status >= 500;
  throw new Undelivered(
    `The webhook answered ${status}.`,
    passing ? (Number(headers.get("retry-after")) || 0) * SECOND : "never",
  );
}

/** Gives when to try again; infinity if there is no need. */
export async function postToWebhook(services: Services, scene: Scene): Promise<number> {
  const { table, found } = scene;
  const webhook = found(ROWS.extras(table.id))?.data.webhook;
  const topic = webhookTopic(table);
  const row = topic && found(noticeKey(table.id, topic));
  if (!webhook || !topic || isSettled(row?.data)) return Number.POSITIVE_INFINITY;
  if (row && row.data.until! > services.now()) return row.data.until!;
  const text = news(scene);
  const notice = await deliver(services, { game: table.id, topic, row }, () => post(services, table.id, webhook, text));
  return notice ? (notice.until ?? Number.POSITIVE_INFINITY) : services.now() + LEASE;
}
