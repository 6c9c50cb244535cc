import { expect, it } from "vitest";
import { parseAddress, splitAddresses } from "../../core/address.ts";

it.each([
  "ann@example.com",
  " Ann@Example.COM\r\n",
  "\ufeffann@example.com",
  "Ann Lee <ann@example.com>",
  '"Lee, Ann" <ann@example.com>',
  "Lee, Ann <ann@example.com>,",
  "mailto:ann@example.com",
  "<ann@example.com>",
  "\u202aann@example.com\u202c",
  "ann@example.com\u200b ",
  "ann@example.com.",
  "ann@example.com <mailto:ann@example.com>",
  "Ann\u00a0Lee\u00a0<ann@example.com>",
  "Ann Lee [Work] <ann@example.com>",
  "Ann B. Lée <ann@example.com>",
])("reads %j", (text) => expect(parseAddress(text)).toBe("ann@example.com"));

it.each([
  "",
  "ann",
  "ann@",
  "ann@example",
  "a@example.com, b@example.com",
  "ann@example.com\r\nBcc: bo@example.com",
  "ann@[127.0.0.1]",
  "(".repeat(399),
])("finds no one address in %j", (text) => expect(parseAddress(text)).toBeNull());

it("splits a pasted list, whatever separates it, and keeps what is no address", () => {
  const pasted =
    '"Lee, Ann" <ann@example.com>; Bo <bo@example.com>,cy@example.com dee@example.com\r\ne@example.com <e@example.com>, Fay';
  expect(splitAddresses(pasted).map((each) => parseAddress(each) ?? each)).toEqual([
    ...["ann", "bo", "cy", "dee", "e"].map((name) => `${name}@example.com`),
    "Fay",
  ]);
});
