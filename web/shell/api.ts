import type { User } from "../../functions/api/schemas/account.ts";
import { type Store, store } from "./store.ts";

/** A refusal from the server, or with status 0, a request that got no answer. */
export class Problem extends Error {
  readonly status: number;

  constructor(status: number, detail: string) {
    super(detail);
    this.status = status;
  }

  /** Whether the same request may well succeed later. */
  get passing(): boolean {
    return [0, 429, 502, 503, 504].includes(this.status);
  }

  /** Whether the server understood, and would only refuse again. */
  get final(): boolean {
    return this.status >= 400 && this.status < 500 && !this.passing;
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  console.error(error);
  return new Problem(-1, "Something went wrong on this page. Reload it, and try again.");
}

/** `undefined` until known, and `null` when signed out. */
export const account: Store<User | null | undefined> = store<User | null | undefined>(undefined);
/** Whether the last request was answered. */
export const connected: Store<boolean> = store(true);

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

export interface Answer<T> {
  status: number;
  etag: string | null;
  body: T;
}

const PATIENCE = 20_000;

async function send(method: Method, path: string, body: unknown, etag?: string | null): Promise<Answer<unknown>> {
  try {
    const response = await fetch(`/api${path}`, {
      method,
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE),
      headers: method !== "GET" ? { "content-type": "application/json" } : etag ? { "if-none-match": etag } : {},
      body: method === "GET" ? null : JSON.stringify(body ?? {}),
    });
    const { ok, status, headers } = response;
    const parsed = ok ? await response.json() : await response.json().catch(() => null);
    connected.set(true);
    return { status, etag: headers.get("etag"), body: parsed };
  } catch {
    connected.set(false);
    throw new Problem(0, "Turnpost cannot be reached. Check your connection, and try again.");
  }
}

function accepted<T>(answer: Answer<unknown>): Answer<T> {
  if (answer.status < 400) return answer as Answer<T>;
  const detail = (answer.body as { detail?: string } | null)?.detail;
  throw new Problem(answer.status, detail ?? "Turnpost is having trouble. Try again in a moment.");
}

let renewal: Promise<void> | null = null;

async function renew(): Promise<void> {
  try {
    const answer = await send("POST", "/auth/refresh", {});
    if (answer.status === 401 || answer.status === 403) account.set(null);
    accepted(answer);
  } finally {
    renewal = null;
  }
}

/** Sends a request, renewing the session if it has lapsed. With an `etag` that still holds, the status is 304. */
export async function request<T>(
  method: Method,
  path: string,
  body?: unknown,
  etag?: string | null,
): Promise<Answer<T>> {
  const answer = await send(method, path, body, etag);
  if (answer.status !== 401 || path === "/auth/session") return accepted(answer);
  renewal ??= renew();
  await renewal;
  return accepted(await send(method, path, body, etag));
}

export async function api<T>(method: Method, path: string, body?: unknown): Promise<T> {
  return (await request<T>(method, path, body)).body;
}

/** This browser's share of a game's randomness. */
export function salt(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The requests that may have taken effect though no answer came, each with its key. */
const unanswered = new Map<string, { key: string; at: number }>();
const RESEND_TIME = 10 * 60_000;

/** Posts a new game or a message. If the answer is lost and the player soon tries again, it still takes effect once. */
export async function postOnce<T>(path: string, body: object): Promise<T> {
  const name = path + JSON.stringify({ ...body, salt: undefined });
  const earlier = unanswered.get(name);
  const key = earlier && Date.now() - earlier.at < RESEND_TIME ? earlier.key : salt();
  unanswered.set(name, { key, at: Date.now() });
  const answer = await api<T>("POST", path, { ...body, key });
  unanswered.delete(name);
  return answer;
}

/** Saves an answer as a file. A plain link would fail whenever the session needs renewing. */
export async function download(path: string, name: string): Promise<void> {
  const file = new Blob([JSON.stringify(await api("GET", path), null, 1)], { type: "application/json" });
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE);
}
