/** A deep copy of plain JSON, several times faster than `structuredClone`. */
export function clone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = clone(copy[key]);
  return copy;
}

/** Whether two JSON values are equal, whatever the order of their keys. It goes no deeper than `known`. */
export function same(known: unknown, other: unknown): boolean {
  if (known === other) return true;
  if (typeof known !== "object" || typeof other !== "object" || known === null || other === null) return false;
  if (Array.isArray(known) !== Array.isArray(other)) return false;
  const keys = Object.keys(known) as (keyof object)[];
  return keys.length === Object.keys(other).length && keys.every((key) => same(known[key], other[key]));
}

/** JSON with sorted keys and no spaces (RFC 8785), so that equal values hash alike. */
export function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  fields.sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${canonical(field)}`).join(",")}}`;
}
