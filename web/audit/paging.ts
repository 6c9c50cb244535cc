import { api } from "../shell/api.ts";

/** Every page of an answer that gives a `cursor`. */
export async function allPages<T extends { cursor?: string }>(path: string): Promise<[T, ...T[]]> {
  const pages: [T, ...T[]] = [await api<T>("GET", path)];
  for (let cursor = pages[0].cursor; cursor; cursor = pages.at(-1)!.cursor) {
    pages.push(await api<T>("GET", `${path}${path.includes("?") ? "&" : "?"}cursor=${cursor}`));
  }
  return pages;
}
