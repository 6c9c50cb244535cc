import { useEffect, useState } from "preact/hooks";

/** Browsers limit how often an address may change, and a scrub passes many steps. */
const SETTLE = 150;

/** Which step is shown, and as whom. An empty `as` is the caller's own view. */
export interface Place {
  seq: number;
  as: string;
}

/** Keeps a replay's place in the address, without loading the page again. A step past the end is the last. */
export function usePlace(
  base: string,
  step: string | undefined,
  query: URLSearchParams,
  last: number | undefined,
): [Place, (change: Partial<Place>) => void] {
  const [wanted, setWanted] = useState({
    seq: /^\d+$/.test(step ?? "") ? Number(step) : Number.POSITIVE_INFINITY,
    as: query.get("as") ?? "",
  });
  const place = { ...wanted, seq: Math.max(0, Math.min(wanted.seq, last ?? 0)) };
  useEffect(() => {
    if (last === undefined) return;
    const address = `${base}/${place.seq}${place.as && `?as=${encodeURIComponent(place.as)}`}`;
    const timer = setTimeout(
      () => location.pathname.startsWith(base) && history.replaceState(null, "", address),
      SETTLE,
    );
    return () => clearTimeout(timer);
  }, [place.seq, place.as, last]);
  return [place, (change) => setWanted((old) => ({ ...old, ...change }))];
}

/** The points of view at a table whose secrets are open. */
export function viewpoints(names: readonly string[]): [string, string][] {
  const seats = names.map((name, seat): [string, string] => [String(seat), `${name} (seat ${seat + 1})`]);
  return [["all", "Everything"], ...seats, ["spectator", "A spectator"]];
}
