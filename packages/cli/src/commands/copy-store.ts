import type { Command } from "commander";
import { counted } from "../counted.ts";
import { examples } from "../flags.ts";
import { printLines } from "../output.ts";
import { addStoreFlags, type StoreFlags } from "../watching/flags.ts";

/** Declares `moonfeed copy-store`. */
export function addCopyStore(program: Command): void {
  addStoreFlags(program.command("copy-store"))
    .description("copy the SQLite store into a PostgreSQL database")
    .addHelpText("after", examples("moonfeed copy-store --database postgres://user@db.example.org/app"))
    .action(copy);
}

async function copy(flags: StoreFlags): Promise<void> {
  const { copyStore, loadSettings } = await import("@moonfeed/watch/internal");
  const { sources, items, deliveries } = await copyStore(await loadSettings(flags.config, flags));
  const counts = [counted(sources, "source"), counted(items, "item"), counted(deliveries, "waiting change")];
  await printLines([`Copied ${counts[0]}, ${counts[1]} and ${counts[2]}`]);
}
