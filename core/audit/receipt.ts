/** The part of a receipt that the site signs: one entry of one game. */
export function receiptClaim({ id, seq, hash }: { id: string; seq: number; hash: string }): string {
  return `${id}.${seq}.${hash}`;
}

/** An email's receipt names its entry, and is signed. The API's is a bare hash. */
export type Receipt = { hash: string } | { hash: string; id: string; seq: number; signature: string };

export const NO_RECEIPT =
  "That is not a whole receipt. Paste all of the long code from a turn email, or the 64 digits that the API gave.";

/** Reads a receipt as it is pasted: wrapped, quoted in a reply, or with the sentence around it. */
export function parseReceipt(text: string): Receipt | null {
  const joined = text.replace(/[\s\p{Cf}>="'`]/gu, "").toLowerCase();
  const signed = /([0-9a-f]{20})\.(\d{1,9})\.([0-9a-f]{64})\.([0-9a-f]{128})/.exec(joined);
  if (signed) return { id: signed[1]!, seq: Number(signed[2]), hash: signed[3]!, signature: signed[4]! };
  const hash = /^(?:receipt:?)?([0-9a-f]{64})[.,]?$/.exec(joined)?.[1];
  return hash ? { hash } : null;
}
