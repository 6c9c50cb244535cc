import { ed25519 } from "@noble/curves/ed25519.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { digest } from "../table/chain.ts";

/** Whether an Ed25519 signature is good, by RFC 8032's strict rules. The key and signature are in hex. */
export function isSigned(text: string, signature: string, key: string): boolean {
  try {
    return ed25519.verify(hexToBytes(signature), utf8ToBytes(text), hexToBytes(key), { zip215: false });
  } catch {
    return false;
  }
}

/** A public key in a form short enough to compare by eye. */
export function fingerprint(key: string): string {
  return digest(key).slice(0, 32).match(/.{4}/g)!.join(" ");
}

/** The public key in a text: 64 hex digits, or what `/api/site` answers. */
export function parseKey(text: string): string | null {
  const found = /^\s*"?([0-9a-f]{64})"?\s*$/i.exec(text) ?? /"signingKey"\s*:\s*"([0-9a-f]{64})"/i.exec(text);
  return found?.[1]?.toLowerCase() ?? null;
}
