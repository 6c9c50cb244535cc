import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { exportClaim, MOST_EXPORT_BYTES, readExport } from "../../core/audit/export.ts";
import { frameOf, sightOfPassage } from "../../core/audit/frame.ts";
import { parseReceipt, receiptClaim } from "../../core/audit/receipt.ts";
import { fingerprint, parseKey } from "../../core/audit/signature.ts";
import { verifyExport } from "../../core/audit/verify.ts";
import { CATALOGUE } from "../../core/games/registry.ts";
import { clone } from "../../core/json.ts";
import { hashOf } from "../../core/table/chain.ts";
import { Keys } from "../../functions/keys.ts";
import { exported, playedOut, SITE_KEYS } from "../support/audit.ts";

function verify(file, evidence) {
  const record = readExport(
    Buffer.isBuffer(file) ? file : Buffer.from(typeof file === "string" ? file : JSON.stringify(file)),
  );
  return record.detail ? record : verifyExport(record, evidence);
}

/** Every value in some JSON, as its holder and key. */
function places(holder) {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder, key],
    ...(value && typeof value === "object" ? places(value) : []),
  ]);
}

function another(value) {
  if (typeof value === "number") return value + 1;
  if (typeof value === "boolean") return !value;
  return typeof value === "string" ? (value[0] === "a" ? "b" : "a") + value.slice(1) : 0;
}

const EDITS = {
  alter: (holder, key) => Object.assign(holder, { [key]: another(holder[key]) }),
  remove: (holder, key) => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
  extend: (holder) => (Array.isArray(holder) ? holder.push(0) : Object.assign(holder, { extra: 0 })),
};

/** What a forger can do once the seed is public. */
function rechain(record, keys) {
  let hash = "";
  for (const entry of record.entries) entry.hash = hash = hashOf(record.seed, hash, entry);
  if (!keys) return record;
  Object.assign(record, { head: { seq: record.entries.length - 1, hash }, key: keys.signingKey() });
  return Object.assign(record, { signature: keys.sign(exportClaim(record)) });
}

describe.each(CATALOGUE.map(({ id }) => id))("an export of %s", (rules) => {
  const game = playedOut(rules);
  const record = exported(game);
  const last = record.head.seq;
  const edit = fc.constantFrom(...Object.values(EDITS));
  const holds = (numRuns, ...rest) => fc.assert(fc.property(...rest), { seed: 7, numRuns });

  it("verifies", () => {
    expect(verify(record).table.result).toEqual(record.result);
  });

  it("replays with each move in words for its own seat, and for nobody else", () => {
    for (const [seq, step] of game.steps.entries()) {
      if (step.entry.type !== "move") continue;
      const passage = { ...step, before: game.steps[seq - 1].table };
      const viewers = [null, ...step.table.seats.keys()];
      expect(viewers.filter((viewer) => sightOfPassage(passage, viewer).label)).toEqual([step.entry.seat]);
      expect(frameOf(passage, "all").position.length).toBeGreaterThan(0);
    }
  });

  it("shows any one change to an entry, at its seq", () => {
    holds(40, fc.nat(last), fc.nat(), edit, (seq, choice, change) => {
      const copy = clone(record);
      const all = places(copy.entries[seq]);
      change(...all[choice % all.length]);
      expect(verify(copy)).toMatchObject({ seq, detail: expect.any(String) });
    });
  });

  it("shows an entry dropped, added or moved, and a cut-off end, at the first seq that is wrong", () => {
    const changes = fc.constantFrom(
      (entries, seq) => entries.toSpliced(seq, 1),
      (entries, seq, other) => entries.toSpliced(seq, 0, entries[other]),
      (entries, seq, other) => entries.with(seq, entries[other]).with(other, entries[seq]),
      (entries, seq) => entries.slice(0, seq),
      (entries, _, other) => [...entries, entries[other]],
    );
    holds(30, fc.nat(last), fc.nat(last), changes, (seq, other, change) => {
      fc.pre(seq !== other);
      const entries = change(record.entries, seq, other);
      const first = [...record.entries, null].findIndex((entry, index) => entry !== entries[index]);
      expect(verify({ ...record, entries }).seq).toBe(first);
    });
  });

  it("shows any one change outside the entries", () => {
    holds(20, fc.nat(), edit, (choice, change) => {
      const { entries, ...head } = clone(record);
      const all = places(head);
      change(...all[choice % all.length]);
      expect(verify({ ...head, entries }).detail).toBeTypeOf("string");
    });
  });
});

describe("verifying", () => {
  const game = playedOut("galo");
  const record = exported(game);
  const text = JSON.stringify(record);
  const last = record.head.seq;
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

  it.each([
    [
      "tabs, Windows line ends and a byte-order mark",
      `\ufeff${JSON.stringify(record, null, "\t").replaceAll("\n", "\r\n")}\r\n`,
    ],
    ["keys in another order", JSON.stringify(record, reversed)],
    ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("accepts a file saved again with %s", (_, file) => {
    expect(verify(file).title).toMatch(/^GALO, with Name0/);
  });

  it.each(["", "null", "[]", "{}", '{"entries":[]}', "seq,move\n1,2", "<html>", "\0\u0001"])(
    "refuses %j as no export",
    (file) => {
      expect(verify(file)).toEqual({ seq: null, detail: expect.stringContaining("not a Turnpost export") });
    },
  );

  it("refuses a file that is too large, damaged, or from a later release", () => {
    expect(verify(Buffer.alloc(MOST_EXPORT_BYTES + 1, " ")).detail).toContain("over 32 MB");
    expect(verify(text.replace('"seat":0,', '"seat":0')).detail).toContain("no longer JSON");
    expect(verify({ ...record, format: "turnpost-export-2" }).detail).toContain("newer release");
  });

  it("places the break in a download that was cut short", () => {
    expect(verify(text.slice(0, text.indexOf('{"seq":9,') + 30))).toMatchObject({
      seq: 9,
      detail: expect.stringContaining("cut off"),
    });
  });

  it("survives a move that nests without end", () => {
    const deep = `"move":{"a":${"[".repeat(50_000)}${"]".repeat(50_000)},`;
    expect(verify(text.replace('"move":{', deep)).seq).toBe(record.entries.findIndex(({ move }) => move));
  });

  it("names a seed that is not the committed one", () => {
    expect(verify({ ...record, seed: "0".repeat(64) })).toEqual({ seq: 0, detail: expect.stringContaining("seed") });
  });

  it("finds an illegal move, a false date or a false result even if the site itself signed it", () => {
    const forged = (change) => {
      const copy = clone(record);
      change(copy);
      return verify(rechain(copy, SITE_KEYS));
    };
    const cheat = forged(({ entries }) => Object.assign(entries[5], { move: { type: "win" } }));
    expect(cheat).toEqual({ seq: 5, detail: "The move breaks the rules.", rule: expect.any(String) });
    expect(forged(({ entries }) => entries[5].at++)).toEqual({ seq: 6, detail: expect.stringContaining("dated") });
    expect(forged(({ result }) => result.scores[0]++)).toEqual({
      seq: last,
      detail: expect.stringContaining("result"),
    });
    expect(forged(({ entries }) => entries.pop())).toEqual({ seq: last, detail: expect.stringContaining("cut off") });
  });

  const rewritten = (keys) => {
    const copy = clone(record);
    for (const entry of copy.entries.slice(5)) entry.at += 1000;
    return rechain(copy, keys);
  };

  it("catches a history that was rewritten and chained again, by the signature or the key", () => {
    expect(verify(rewritten())).toEqual({ seq: last, detail: expect.stringContaining("signed hash") });
    const forger = new Keys("a forger's own secret");
    expect(verify(rewritten(forger)).findings.join()).toContain(fingerprint(forger.signingKey()));
    expect(verify(rewritten(forger), { key: SITE_KEYS.signingKey() }).detail).toContain("another key");
  });

  it("catches the site's own rewriting with a receipt", () => {
    const id = "0123456789abcdef0123";
    const own = exported(playedOut("galo", 1, id));
    const receipt = (seq, game = id, keys = SITE_KEYS) => {
      const claim = receiptClaim({ ...own.entries[seq], id: game });
      return { receipts: [parseReceipt(`${claim}.${keys.sign(claim)}`)] };
    };
    const forged = clone(own);
    for (const entry of forged.entries.slice(5)) entry.at += 1000;
    rechain(forged, SITE_KEYS);
    expect(verify(own, receipt(8)).findings.at(-1)).toContain("up to seq 8");
    expect(verify(forged, receipt(4)).findings.at(-1)).toContain("up to seq 4");
    expect(verify(forged, receipt(8))).toEqual({ seq: 8, detail: expect.stringContaining("different history") });
    expect(verify(forged, { receipts: [{ hash: own.entries[8].hash }] }).detail).toContain("matches no entry");
    expect(verify(own, receipt(8, "f".repeat(20))).detail).toContain("another game");
    expect(verify(own, receipt(8, id, new Keys("another site's secret"))).detail).toContain("not signed");
  });
});

describe("pasted text", () => {
  const [id, hash, signature] = ["1a".repeat(10), "2b".repeat(32), "3c".repeat(64)];
  const receipt = `${id}.12.${hash}.${signature}`;

  it.each([
    receipt.toUpperCase(),
    `Your receipt, to check the finished game against: ${receipt}\n\n-- \nChoose your notices`,
    receipt.replace(/.{60}/g, "$&\r\n> "),
    receipt.replace(/.{75}/g, "$&=\n"),
  ])("gives the receipt in %j", (text) => {
    expect(parseReceipt(text)).toEqual({ id, seq: 12, hash, signature });
  });

  it("gives a bare hash, and nothing for part of a receipt", () => {
    expect(parseReceipt(` "receipt": "${hash}",`)).toEqual({ hash });
    expect([receipt.slice(0, -1), hash.slice(1), ""].map(parseReceipt)).toEqual([null, null, null]);
  });

  it("gives a key, bare or as the site publishes it", () => {
    expect([`${hash.toUpperCase()}\r\n`, `{"mailbox":false,"signingKey":"${hash}"}`, "key"].map(parseKey)).toEqual([
      hash,
      hash,
      null,
    ]);
  });
});
