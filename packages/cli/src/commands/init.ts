import type { Command } from "commander";
import { examples } from "../flags.ts";
import { printLines } from "../output.ts";
import { type ConfigFlags, configOption } from "../watching/flags.ts";

/** Declares `moonfeed init`. */
export function addInit(program: Command): void {
  program
    .command("init")
    .description("write an example configuration, overwriting nothing")
    .addOption(configOption())
    .addHelpText("after", examples("moonfeed init", "moonfeed init --config ./feeds"))
    .action(init);
}

async function init({ config }: ConfigFlags): Promise<void> {
  const { writeExample } = await import("@moonfeed/watch/internal");
  const files = await writeExample(config);
  await printLines(files.map(({ path, isWritten }) => (isWritten ? `Wrote ${path}` : `Kept ${path}, which exists`)));
}
