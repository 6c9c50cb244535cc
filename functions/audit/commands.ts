import { existsSync } from "node:fs";
import { faultText } from "../../core/audit/chain-check.ts";
import { count } from "../../core/prose.ts";
import { duration, HOUR, SECOND } from "../../core/time.ts";
import type { Audit, Extended } from "../api/schemas/admin.ts";
import { say } from "../cli/terminal.ts";
import { type Environment, OperatorError } from "../settings.ts";
import { extendAll } from "./acts.ts";
import { backup, type Copied } from "./backup.ts";
import { readHeader } from "./backup-file.ts";
import { checkAll } from "./census.ts";
import { countListed } from "./counts.ts";
import { DOWNLOADS } from "./download.ts";
import { inspect, noSuchGame, OPERATOR } from "./inspect.ts";
import { operate } from "./operator.ts";
import { repair } from "./repair.ts";
import { restore, surveyBackup } from "./restore.ts";
import { withProgress } from "./scan.ts";
import { listsOf, parseGameId } from "./search.ts";
import { adoptSecret, siteIdentity } from "./secret.ts";

// Each prints its outcome, and says whether all is well.

const entries = (n: number) => count(n, "entry", "entries");
const amounts = (copied: Copied) =>
  `${count(copied.games, "game")}, ${entries(copied.entries)} and ${count(copied.rows, "other row")}`;
const time = (at: number) => new Date(at).toISOString().replace(/\.\d+/, "");

function noneDamaged(games: readonly string[]): boolean {
  for (const game of games) say(`Game ${game} could not be read. Run: turnpost audit ${game}`, console.error);
  return games.length === 0;
}

function printAudit({ game, sealed, chain, entries: log, refusals, notices }: Audit): void {
  if (game) say(`${game.name}, ${game.status}: ${game.seats.map(({ name }) => name).join(", ")}`);
  if (game && sealed) say("Sealed: this shows only what a spectator could know.");
  for (const { seq, at, actor, type, via, label, text, reason, proven } of log) {
    const words = [label && `[${label}]`, ...text, reason && `“${reason}”`, !proven && "(unproven)"].filter(Boolean);
    say(`${String(seq).padStart(4)}  ${time(at)}  ${actor}: ${via ? `${type} (${via})` : type}  ${words.join(" ")}`);
  }
  for (const { at, by, seen, move, detail } of refusals)
    say(`Refused at seq ${seen}, ${time(at)}  ${by}: ${move}  ${detail}`);
  for (const { seq, kind, to, fate, why = "" } of notices) {
    say(`Notice at seq ${seq}  ${kind} to ${to}: ${fate}  ${why}`.trimEnd());
  }
  if (!chain.fault) say(`The chain is sound, through ${entries(chain.checked)}.`);
}

export async function auditGame(env: Environment, game: string, format: "text" | "jsonl" | "csv"): Promise<boolean> {
  const id = parseGameId(game);
  if (!id) throw new OperatorError(noSuchGame().message);
  const audit = await operate(env, (services) => inspect(services, id, null));
  if (format === "text") printAudit(audit);
  else console.log(DOWNLOADS[format].write(audit).slice(0, -1));
  if (audit.chain.fault) say(`Not sound. ${faultText(audit.chain.fault)}`, console.error);
  return audit.chain.sound;
}

export async function auditAll(env: Environment): Promise<boolean> {
  const census = await operate(env, checkAll);
  // The rule that a move breaks may name a hidden card.
  for (const { game, fault } of census.faults) say(`Game ${game}: ${faultText({ ...fault, rule: undefined })}`);
  const verdict = census.faults.length === 0 ? "all sound" : `${census.faults.length} not sound`;
  say(`Checked ${count(census.games, "game")} and ${entries(census.entries)}: ${verdict}.`);
  return census.faults.length === 0;
}

export async function backupTo(env: Environment, file: string, force: boolean): Promise<boolean> {
  if (!force && existsSync(file)) throw new OperatorError(`${file} exists. Choose another name, or give --force.`);
  const site = await siteIdentity(env);
  const copied = await operate(env, (services) => backup(services, file, site));
  say(`Saved ${amounts(copied)} in ${file}.`);
  const secret = site.secret ? " and the site's secret." : ". It does not hold AUTH_SECRET, so keep that safe too.";
  say(`Keep it private: it holds every hidden card and address${secret}`);
  return true;
}

export async function restoreFrom(env: Environment, file: string): Promise<boolean> {
  const header = await readHeader(file);
  return operate(
    env,
    async (services) => {
      const survey = await surveyBackup(services, file);
      const advice = await adoptSecret(services, env, header);
      if (advice) say(advice);
      const added = await restore(services, file, survey);
      say(`The backup of ${time(header.at)} holds ${amounts(survey)}.`);
      say(`Restored ${amounts(added)} that were missing here.`);
      const age = services.now() - header.at;
      if (added.games > 0 && age > HOUR)
        say(
          `The clocks have run for ${duration(age)} since. To give that back: turnpost extend ${Math.ceil(age / HOUR)}`,
        );
      return noneDamaged(added.damaged);
    },
    { creates: true },
  );
}

export async function printSecret(file: string): Promise<boolean> {
  const { secret } = await readHeader(file);
  if (!secret) throw new OperatorError(`${file} holds no secret: its site was given one as AUTH_SECRET. Use that.`);
  say(secret);
  return true;
}

export async function repairAll(env: Environment): Promise<boolean> {
  const { games, removed, damaged } = await operate(env, repair);
  say(`Rebuilt the lists and timers of ${count(games, "game")}, and removed ${count(removed, "stray row")}.`);
  return noneDamaged(damaged);
}

export function extendClocks(env: Environment, seconds: number): Promise<boolean> {
  return operate(env, async (services) => {
    const failed = new Set<string>();
    let extended = 0;
    await withProgress(await countListed(services, listsOf(["playing"])), "games", async (advance) => {
      let page: Extended | undefined;
      do {
        page = await extendAll(services, OPERATOR, { seconds, since: page?.since, cursor: page?.cursor });
        for (let done = 0; done < page.extended; done++) advance();
        for (const game of page.failed) failed.add(game);
        extended += page.extended;
      } while (page.cursor);
    });
    say(`Added ${duration(seconds * SECOND)} to the clocks of ${count(extended, "game")}.`);
    return noneDamaged([...failed]);
  });
}
