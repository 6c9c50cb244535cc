import * as z from "zod";
import type { Route } from "./route.ts";

const Problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  detail: z.string().describe("Tells a person what to do"),
});

function schemaOf(schema: z.core.$ZodType, io: "input" | "output") {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return rest;
}

function operation({ path, summary, access, query, body, answer, status }: Route): object {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const { properties = {}, required = [] } = query ? schemaOf(query, "input") : {};
  const inQuery = Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
  return {
    summary,
    tags: [path.split("/")[2]],
    security: access === "public" ? [] : [{ bearer: [] }, { cookie: [] }],
    parameters: [...inPath, ...inQuery],
    requestBody: body && { required: true, content: { "application/json": { schema: schemaOf(body, "input") } } },
    responses: {
      [status ?? 200]: {
        description: "Success",
        content: { "application/json": { schema: schemaOf(answer, "output") } },
      },
      default: { $ref: "#/components/responses/Problem" },
    },
  };
}

export function openApi(routes: readonly Route[], baseUrl: string): Record<string, unknown> {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method]: operation(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Turnpost", version: "1" },
    servers: [{ url: baseUrl }],
    paths,
    components: {
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer" },
        cookie: {
          type: "apiKey",
          in: "cookie",
          name: `${baseUrl.startsWith("https:") ? "__Host-" : ""}turnpost-token`,
        },
      },
      responses: {
        Problem: {
          description: "A refusal or fault",
          content: { "application/problem+json": { schema: schemaOf(Problem, "output") } },
        },
      },
    },
  };
}
