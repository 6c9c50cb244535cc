import type { Context } from "hono";
import type { $ZodType } from "zod/v4/core";
import type { Caller } from "../accounts/tokens.ts";
import type { Services } from "../services.ts";

export type Access = "public" | "user" | "admin";

export interface Call<A extends Access = Access, Query = unknown, Body = unknown> {
  services: Services;
  caller: A extends "public" ? null : Caller;
  /** The `:id` in the path. */
  id: string;
  query: Query;
  body: Body;
  /** The caller's network: an IPv4 address, or the first half of an IPv6 one. */
  network: string;
  c: Context;
}

/** What it takes to answer one route. */
export interface Endpoint<A extends Access = Access, Query = unknown, Body = unknown, Answer = unknown> {
  method: "get" | "post" | "put" | "patch" | "delete";
  path: string;
  summary: string;
  access: A;
  query?: $ZodType<Query>;
  /** Without this, any body is ignored. */
  body?: $ZodType<Body>;
  status?: 201;
  /** Whether other sites may call it. Only a route that takes no cookie can allow that. */
  crossSite?: true;
  handle(call: Call<A, Query, Body>): Promise<NoInfer<Answer> | Response> | NoInfer<Answer> | Response;
}

/** One route, from which come its handler, its validation and its OpenAPI entry. */
export interface Route<A extends Access = Access, Query = unknown, Body = unknown, Answer = unknown>
  extends Endpoint<A, Query, Body, Answer> {
  answer: $ZodType<Answer>;
}

/** Infers a handler's types from its schemas. */
export function endpoint<A extends Access, Query, Body>(definition: Endpoint<A, Query, Body>): Endpoint {
  return definition as Endpoint;
}

/** The same, with its answer checked too. */
export function route<A extends Access, Query, Body, Answer>(definition: Route<A, Query, Body, Answer>): Route {
  return definition as Route;
}
