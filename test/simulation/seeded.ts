import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

const hmac = ({ raw }, data) => crypto.createHmac("sha256", raw).update(data).digest();

/** WebCrypto answers from other threads, in no fixed order. This is the same HMAC, answered at once. */
const TOKEN_CRYPTO = {
  importKey: async (_format, raw, _algorithm, _extractable, usages) => ({
    ...{ raw, usages, type: "secret" },
    algorithm: { name: "HMAC", hash: { name: "SHA-256" } },
  }),
  sign: async (_algorithm, key, data) => hmac(key, data),
  verify: async (_algorithm, key, signature, data) => hmac(key, data).equals(signature),
};

/** Runs `main` on a timeline, with all that the product takes from Node's chance and timers drawn from the seed instead. */
export async function runSeeded({ random, timeline }, main) {
  const randomBytes = (size) => Buffer.from(Array.from({ length: size }, () => random.below(256)));
  const standIns = [
    [crypto, { randomBytes, randomInt: (bound) => random.below(bound) }],
    [crypto.subtle, TOKEN_CRYPTO],
    [timers, { setTimeout: (delay) => timeline.sleep(delay) }],
    [Math, { random: () => random.below(2 ** 30) / 2 ** 30 }],
  ];
  const originals = standIns.map(([owner, parts]) => [
    owner,
    Object.fromEntries(Object.keys(parts).map((name) => [name, owner[name]])),
  ]);
  const install = (list) => {
    for (const [owner, parts] of list) Object.assign(owner, parts);
    syncBuiltinESMExports();
  };
  install(standIns);
  await timeline.run(main).finally(() => install(originals));
}
