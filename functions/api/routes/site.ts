import * as z from "zod";
import { CATALOGUE } from "../../../core/games/registry.ts";
import { openApi } from "../openapi.ts";
import { type Route, route } from "../route.ts";
import { Site } from "../schemas/account.ts";
import { Catalogue } from "../schemas/game.ts";

export function siteRoutes(all: () => readonly Route[]): Route[] {
  const documents = new Map<string, Record<string, unknown>>();
  return [
    route({
      method: "get",
      path: "/api/health",
      summary: "Answers once the service is ready",
      access: "public",
      answer: z.object({ ok: z.boolean() }),
      handle: () => ({ ok: true }),
    }),
    route({
      method: "get",
      path: "/api/openapi.json",
      summary: "This reference",
      access: "public",
      answer: z.looseObject({}),
      handle({ services: { settings } }) {
        if (!documents.has(settings.baseUrl)) documents.set(settings.baseUrl, openApi(all(), settings.baseUrl));
        return documents.get(settings.baseUrl)!;
      },
    }),
    route({
      method: "get",
      path: "/api/rules",
      summary: "The games that can be played",
      access: "public",
      answer: Catalogue,
      handle: () => ({
        rules: CATALOGUE.map(({ id, name, blurb, players, sides, talk, options }) => ({
          id,
          name,
          blurb,
          players,
          sides,
          talk,
          options,
        })),
      }),
    }),
    route({
      method: "get",
      path: "/api/site",
      summary: "The site's public keys",
      access: "public",
      answer: Site,
      handle: ({ services: { settings, keys } }) => ({
        mailbox: settings.mailbox,
        pushKey: keys.push().publicKey,
        signingKey: keys.signingKey(),
      }),
    }),
  ];
}
