import { Hono } from "hono";
import { handle, type LambdaEvent } from "hono/aws-lambda";
import { createApi, problemAnswer } from "../api/app.ts";
import { matches } from "../keys.ts";
import { Problem } from "../problem.ts";
import { ORIGIN_HEADER, originSecret, VIEWER_HEADER } from "./contract.ts";
import { discreet } from "./report.ts";
import { services } from "./services.ts";

const secret = originSecret(services.keys);
const refusal = new Problem(403, `This is not the site's address. Use ${services.settings.baseUrl}.`);

const answer = handle(createApi(services, (c) => c.req.header(VIEWER_HEADER) ?? "unknown"));
const refuse = handle(new Hono().all("*", (c) => problemAnswer(c, refusal)));

/** The function's URL is public, and whoever called it directly could claim any address. */
export const handler = discreet((event: LambdaEvent) =>
  (matches(secret, String(event.headers?.[ORIGIN_HEADER])) ? answer : refuse)(event),
);
