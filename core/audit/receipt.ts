/** The part of a receipt that the site signs: one entry of one game. */
export function receiptClaim({ id, seq, hash }: { id: string; seq: number; hash: string }): string {
  return `${id}.${seq}.${hash}`;
}
