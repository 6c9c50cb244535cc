import { STATUS_CODES } from "node:http";
import { type Context, Hono } from "hono";
import { SECOND } from "../../core/time.ts";
import { SECURITY_HEADERS } from "../headers.ts";
import { Problem } from "../problem.ts";
import type { Services } from "../services.ts";
import { guard, networkOf } from "./guard.ts";
import { readJson, validate } from "./input.ts";
import type { Call, Endpoint } from "./route.ts";

const HEADERS = Object.entries({ ...SECURITY_HEADERS, "cache-control": "no-store" });

function setHeaders(c: Context): void {
  for (const [name, value] of HEADERS) c.header(name, value);
}

/** An RFC 9457 problem document. */
export function problemAnswer(c: Context, { status, message, retryAfter }: Problem): Response {
  setHeaders(c);
  if (retryAfter !== undefined) c.header("retry-after", String(Math.ceil(retryAfter / SECOND)));
  if (status === 401) c.header("www-authenticate", "Bearer");
  const problem = { type: "about:blank", title: STATUS_CODES[status], status, detail: message };
  return c.body(JSON.stringify(problem), status, { "content-type": "application/problem+json" });
}

/** The database was slow, busy or out of reach, so the same request may well succeed. */
function isPassing(error: Error): boolean {
  return (
    error.name === "Contention" ||
    error.name === "TimeoutError" ||
    ("$metadata" in error && error.name !== "ValidationException")
  );
}

/** An app that answers these routes. `addressOf` gives the caller's IP address, which each host learns in its own way. */
export function mount(routes: readonly Endpoint[], services: Services, addressOf: (c: Context) => string): Hono {
  const app = new Hono();
  const admit = guard(services);
  for (const route of routes) {
    app.on(route.method, route.path, async (c) => {
      const network = networkOf(addressOf(c));
      const caller = await admit(c, route, network);
      const query = route.query && validate(route.query, c.req.query(), "query");
      const body = route.body && validate(route.body, await readJson(c), "body");
      const id = c.req.param("id")?.toLowerCase() ?? "";
      setHeaders(c);
      const answer = await route.handle({ services, caller, id, query, body, network, c } as Call);
      return answer instanceof Response ? answer : c.json(answer as object, route.status ?? 200);
    });
  }
  app.notFound((c) => problemAnswer(c, new Problem(404, "There is no such route or method. See /api/openapi.json.")));
  app.onError((error, c) => {
    if (error instanceof Problem) return problemAnswer(c, error);
    services.report(error, { method: c.req.method, path: c.req.path });
    if (isPassing(error))
      return problemAnswer(
        c,
        new Problem(503, "The service is busy. Try again in a moment; a move is safe to send twice.", SECOND),
      );
    return problemAnswer(c, new Problem(500, "Something went wrong on our side. It is safe to send a move again."));
  });
  return app;
}
