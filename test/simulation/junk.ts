import fc from "fast-check";
import * as z from "zod";

const AWKWARD_TEXT = [
  ...["", " ", "\0", "\n", "\ud800", "\udfff\ud800", "\uffff", "\u202e", "💥".repeat(40), "İ", "ß".repeat(40)],
  ...["__proto__", "constructor", "toString", "length", "null", "NaN", "-1", "1e999", "0x10", "{0}", "{99}", "$&"],
  ...["#", "%", "..", "a#b", "<b>", "0000-01-01", "9999-12-31", "2027-02-30", "0".repeat(20), "f".repeat(33)],
  ...["x".repeat(300), "é".repeat(1100), `${"a".repeat(3000)}@example.com`, "(".repeat(3000), `${"a.".repeat(120)}@b`],
];
const AWKWARD_NUMBERS = [0, 1, -1, 15, 16, 0.5, 2 ** 31, 2 ** 53 - 1, 2 ** 53, -(2 ** 53), 1e308, 5e-324];

export const junkText = fc.oneof(fc.constantFrom(...AWKWARD_TEXT), fc.string({ unit: "binary" }), fc.string());

/** Any JSON value, most of them of the kinds that trip programs up. */
export const junk = fc.oneof(
  junkText,
  fc.constantFrom(...AWKWARD_NUMBERS),
  fc.constantFrom(null, true, [], {}, [[]], [null], { toString: 1 }, { length: 1e9 }, JSON.parse('{"__proto__":{}}')),
  fc.jsonValue({ maxDepth: 2 }),
);

function ofType(schema, known) {
  const { minimum = -10, maximum = 1e6, minLength, maxLength = 40, pattern, properties = {} } = schema;
  switch (schema.type) {
    case "null":
      return fc.constant(null);
    case "boolean":
      return fc.boolean();
    case "integer":
    case "number":
      return fc.oneof(
        { arbitrary: fc.integer({ min: minimum, max: Math.min(maximum, minimum + 12) }), weight: 3 },
        fc.constantFrom(minimum, maximum),
      );
    case "string":
      if (pattern) return fc.stringMatching(new RegExp(pattern));
      return fc.string({ unit: "grapheme", minLength, maxLength: Math.min(maxLength, 40) });
    case "array":
      return fc.array(fitting(schema.items, known), { maxLength: Math.min(schema.maxItems ?? 4, 4) });
    case "object": {
      const fields = Object.entries(properties).map(([name, field]) => {
        const usual = known[name] ? [{ arbitrary: fc.constantFrom(...known[name]), weight: 5 }] : [];
        return [name, fc.oneof(...usual, fitting(field, known))];
      });
      return fc.record(Object.fromEntries(fields), { requiredKeys: schema.required ?? [], noNullPrototype: true });
    }
    default:
      return junk;
  }
}

function fitting(schema = {}, known) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => fitting(choice, known)));
  if ("const" in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  return fc.oneof(...[schema.type].flat().map((type) => ofType({ ...schema, type }, known)));
}

/** Values that fit a zod schema, or nearly. `known` has, by a field's name, values that mean something to the service. */
export function valuesOf(schema, known) {
  return fitting(z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }), known);
}

/** Follows `route` down into a value, and there puts `part`; `undefined` removes what was there. */
function replaced(value, [turn, ...route], part) {
  if (turn === undefined || typeof value !== "object" || value === null) return part;
  const keys = Object.keys(value);
  const key = keys[turn % keys.length] ?? "type";
  const inner = replaced(value[key], route, part);
  if (Array.isArray(value)) return value.toSpliced(Number(key) || 0, 1, ...(inner === undefined ? [] : [inner]));
  return { ...value, [key]: inner };
}

/** Values with one part, at any depth, swapped for junk or left out. */
export function spoiled(values) {
  const route = fc.array(fc.nat(999), { minLength: 1, maxLength: 4 });
  return fc.tuple(values, route, fc.option(junk, { nil: undefined })).map((parts) => replaced(...parts));
}
