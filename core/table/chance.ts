import { chacha20 } from "@noble/ciphers/chacha.js";
import { fromWords, type Random } from "../random.ts";
import { keyed } from "./chain.ts";

const NONCE = new Uint8Array(12);
const BLOCK = new Uint8Array(64);

/**
 * The draws of one entry: little-endian words of a ChaCha20 stream, keyed by the seed, the players' salts and the entry's
 * `seq`. As each entry has its own stream, a snapshot need not hold a generator.
 */
export function chance(seed: string, salts: string, seq: number): Random {
  let key: Uint8Array | undefined;
  let block: DataView;
  let drawn = 0;
  return fromWords(() => {
    key ??= keyed(seed, "chance", `${salts}:${seq}`);
    if (drawn % 16 === 0) block = new DataView(chacha20(key, NONCE, BLOCK, undefined, drawn / 16).buffer);
    return block.getUint32((drawn++ % 16) * 4, true);
  });
}
