import { type Context, Hono } from "hono";
import { handle, type LambdaEvent } from "hono/aws-lambda";
import { mount, problemAnswer } from "../api/mount.ts";
import { playRoutes } from "../api/routes/play.ts";
import { matches } from "../keys.ts";
import { Problem } from "../problem.ts";
import { ORIGIN_HEADER, originSecret, VIEWER_HEADER } from "./contract.ts";
import { discreet } from "./report.ts";
import { services } from "./services.ts";

const secret = originSecret(services.keys);
const refusal = new Problem(403, `This is not the site's address. Use ${services.settings.baseUrl}.`);
const refuse = handle(new Hono().all("*", (c) => problemAnswer(c, refusal)));

const addressOf = (c: Context): string => c.req.header(VIEWER_HEADER) ?? "unknown";

// An instance starts with only the routes that a move needs. The first request for another loads the whole API.
let app = mount(playRoutes, services, addressOf);
let whole: Promise<Hono> | undefined;
app.notFound(async (c) => {
  whole ??= import("../api/app.ts").then(({ createApi }) => createApi(services, addressOf));
  app = await whole;
  return app.fetch(c.req.raw);
});

/** The function's URL is public, and whoever called it directly could claim any address. */
export const handler = discreet((event: LambdaEvent) =>
  (matches(secret, String(event.headers?.[ORIGIN_HEADER])) ? handle(app) : refuse)(event),
);
