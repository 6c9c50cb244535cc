import { afterEach, expect, it, vi } from "vitest";
import { postOnce } from "../../web/shell/api.ts";

afterEach(() => vi.unstubAllGlobals());

it("keeps a request's key until it is answered", async () => {
  const keys = [];
  vi.stubGlobal("fetch", async (_url, { body }) => {
    if (keys.push(JSON.parse(body).key) === 1) throw new TypeError("The connection dropped");
    return Response.json({});
  });
  await expect(postOnce("/games", { rules: "galo", salt: "a" })).rejects.toThrow(/cannot be reached/);
  await postOnce("/games", { rules: "galo", salt: "b" });
  await postOnce("/games", { rules: "galo", salt: "c" });
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2]);
});
