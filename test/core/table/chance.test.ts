import { createCipheriv, createHash, createHmac } from "node:crypto";
import { expect, it } from "vitest";
import { canonical } from "../../../core/json.ts";
import { chance } from "../../../core/table/chance.ts";
import { seatedTable } from "../../support/table.ts";

const seed = "ab".repeat(32);
const mac = (key, text) => createHmac("sha256", Buffer.from(key, "hex")).update(text).digest();

it("draws the words that OpenSSL's ChaCha20 gives, across blocks", () => {
  const stream = createCipheriv("chacha20", mac(seed, "chance:salts:7"), Buffer.alloc(16)).update(Buffer.alloc(200));
  const random = chance(seed, "salts", 7);
  for (let word = 0; word < 50; word++) expect(random.below(2 ** 32)).toBe(stream.readUInt32LE(word * 4));
});

it("deals by the seed and the joiners' salts together", () => {
  const deal = (settings) => canonical(seatedTable("galo", 2, settings).table.state);
  expect(deal({ seed: 1, salt: "a" })).toBe(deal({ seed: 1, salt: "a" }));
  expect(new Set([deal({ seed: 1, salt: "a" }), deal({ seed: 1, salt: "b" }), deal({ seed: 2, salt: "a" })]).size).toBe(
    3,
  );
});

it("commits to the seed, and chains entries under it", () => {
  const { steps, table } = seatedTable("galo", 3);
  expect(steps[0].entry.commitment).toBe(createHash("sha256").update(table.seed).digest("hex"));
  let previous = "";
  for (const {
    entry: { hash, ...entry },
  } of steps) {
    expect(hash).toBe(mac(table.seed, `entry:${previous}${canonical(entry)}`).toString("hex"));
    expect(canonical(entry)).not.toContain(table.seed);
    previous = hash;
  }
});
