import { DAY, MINUTE } from "../../core/time.ts";

const STEP = 15 * MINUTE;
const zones = new Map();

/** The local time at each quarter hour of six weeks, straight from `Intl`, so as to owe nothing to the product's clock. */
function quarters(timeZone, start) {
  const name = `${timeZone} ${start}`;
  if (!zones.has(name)) {
    const { format } = new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short" });
    const instants = Array.from({ length: (42 * DAY) / STEP }, (_, index) => start + index * STEP);
    zones.set(
      name,
      instants.map((at) => ({ at, time: format(at) })),
    );
  }
  return zones.get(name);
}

/** When one person is not to be disturbed, and when their digest is due. */
export class Calendar {
  stops = [];
  mornings = [];

  constructor(start, { timeZone, quiet }) {
    if (!timeZone) return;
    const isQuiet = (time) => {
      const [begun, unended] = [time >= quiet.from, time < quiet.to];
      return quiet.from < quiet.to ? begun && unended : begun || unended;
    };
    for (const { at, time } of quarters(timeZone, start)) {
      if (time === "08:00") this.mornings.push(at);
      if (!quiet || !isQuiet(time)) continue;
      if (this.stops.at(-1)?.to === at) this.stops.at(-1).to += STEP;
      else this.stops.push({ from: at, to: at + STEP });
    }
  }

  /** How much of the time between two instants is outside quiet hours, vacations and `pauses`. */
  awake(from, to, pauses = []) {
    const stops = [...this.stops, ...pauses].filter((stop) => stop.to > from && stop.from < to);
    let [at, total] = [from, 0];
    for (const stop of stops.sort((a, b) => a.from - b.from)) {
      total += Math.max(0, stop.from - at);
      at = Math.max(at, stop.to);
    }
    return total + Math.max(0, to - at);
  }
}
