#!/usr/bin/env node
import { program } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { OperatorError } from "../settings.ts";
import { serveCommand } from "./serve.ts";
import { simulateCommand } from "./simulate.ts";

program.name("turnpost").description(manifest.description).version(manifest.version);
for (const command of [serveCommand(), simulateCommand()]) program.addCommand(command);

await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof OperatorError)) throw error;
  program.error(error.message);
});
