import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { isOver, isPresent, type Table } from "../../core/table/table.ts";
import { MINUTE, SECOND } from "../../core/time.ts";
import type { WorkerServices } from "../services.ts";
import { type Key, nameOf } from "../store/directory.ts";
import { ROWS } from "../store/rows.ts";
import { attend, sweep, TICK_TIME, tick } from "../worker/clock.ts";
import { sync } from "../worker/sync.ts";

/**
 * A game just synced rests this long for each busy game, so that under load one step covers many moves.
 * A bot's turn does not wait, nor does a game's end.
 */
const REST = { each: 40, most: 2 * SECOND } as const;
const RETRY = 2 * SECOND;
/** Timers further off than this are left in the index, for a later tick to find. */
const HORIZON = 1.5 * MINUTE;

interface Job {
  again: boolean;
  /** Aborted to end the rest early. */
  rest: AbortController;
  done: Promise<void>;
}

/** What the stream and the schedule are on AWS: it runs the worker after each commit, and when a timer is due. */
export class Scheduler {
  readonly #jobs = new Map<string, Job>();
  readonly #alarms = new Map<string, NodeJS.Timeout>();
  readonly #attending = new Set<Promise<void>>();
  readonly #atOnce = pLimit(16);
  readonly #ticks = new AbortController();
  #services!: WorkerServices;

  /** Finds whatever was left undone when the server last stopped, and then ticks each minute. */
  async run(services: WorkerServices): Promise<void> {
    this.#services = services;
    const { signal } = this.#ticks;
    const report = (error: unknown) => signal.aborted || services.report(error, { timer: "tick" });
    await sweep(services, services.now()).catch(report);
    while (!signal.aborted) {
      const started = services.now();
      await this.#tick(started).catch(report);
      const took = services.now() - started;
      // A tick that ran out of time has left work for the next.
      if (took < TICK_TIME) await sleep(MINUTE - took, null, { signal }).catch(() => {});
    }
  }

  /** A backlog gets no alarms. It is left to the next tick, so that games being played do not queue behind it. */
  async #tick(started: number): Promise<void> {
    const services = this.#services;
    await tick(services, (id) => this.#sync(id));
    for (const { key, due } of await services.directory.timers(services.now() + HORIZON, 5000)) {
      if (due > started && !this.#alarms.has(nameOf(key))) this.onPut(key, due);
    }
  }

  readonly onAppend = (table: Table): void => {
    const job = this.#jobs.get(table.id);
    if (!job) return void this.#start(table.id);
    job.again = true;
    if (isOver(table) || table.seats.some((seat) => seat.wait && !isPresent(seat))) job.rest.abort();
  };

  readonly onPut = (key: Key, due: number | undefined): void => {
    const name = nameOf(key);
    clearTimeout(this.#alarms.get(name));
    this.#alarms.delete(name);
    if (due === undefined || due > Date.now() + HORIZON || this.#ticks.signal.aborted) return;
    const ring = () => {
      this.#alarms.delete(name);
      // An account's games go one at a time, as there may be hundreds and none is urgent.
      const syncGame = async (id: string) => (key.sk === ROWS.accountPoke("").sk ? this.#sync(id) : this.#hurry(id));
      const attending = this.#atOnce(() => attend(this.#services, key, syncGame))
        .catch((error: unknown) => this.#services.report(error, { timer: key.sk.split("#")[0]! }))
        .finally(() => this.#attending.delete(attending));
      this.#attending.add(attending);
    };
    // Timers may fire a millisecond early by the wall clock.
    this.#alarms.set(name, setTimeout(ring, due - Date.now() + 2));
  };

  #hurry(id: string): void {
    const job = this.#jobs.get(id) ?? this.#start(id);
    job.again = true;
    job.rest.abort();
  }

  /** For the clock, which waits for each game so as not to start thousands at once. */
  async #sync(id: string): Promise<void> {
    if (this.#jobs.has(id)) this.#hurry(id);
    else if (!this.#ticks.signal.aborted) await sync(this.#services, id);
  }

  #start(id: string): Job {
    const job: Job = { again: true, rest: new AbortController(), done: Promise.resolve() };
    this.#jobs.set(id, job);
    job.done = this.#work(id, job);
    return job;
  }

  async #work(id: string, job: Job): Promise<void> {
    // The player's answer goes out first.
    await sleep(1);
    for (let faults = 0; job.again && !this.#ticks.signal.aborted; ) {
      let rest = Math.min(this.#jobs.size * REST.each, REST.most);
      try {
        await this.#atOnce(() => {
          job.again = false;
          job.rest = new AbortController();
          return sync(this.#services, id);
        });
        faults = 0;
      } catch (error) {
        this.#services.report(error, { game: id });
        job.again = true;
        job.rest = new AbortController();
        rest = Math.min(RETRY * 2 ** faults++, 10 * MINUTE);
      }
      if (!this.#ticks.signal.aborted) await sleep(rest, null, { signal: job.rest.signal }).catch(() => {});
    }
    this.#jobs.delete(id);
  }

  /** Lets the steps in progress finish, so that no notice is left between its send and its mark. */
  async stop(): Promise<void> {
    this.#ticks.abort();
    for (const alarm of this.#alarms.values()) clearTimeout(alarm);
    for (const job of this.#jobs.values()) job.rest.abort();
    await Promise.all([...this.#attending, ...Array.from(this.#jobs.values(), ({ done }) => done)]);
  }
}
