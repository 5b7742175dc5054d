import { Argument, type Command, InvalidArgumentError, Option } from "commander";

/** The flag that names the configuration. */
export interface ConfigFlags {
  config?: string;
}

/** The flags that say where sources come from. */
export interface SourceFlags extends ConfigFlags {
  allowPrivate?: boolean;
  interval?: number;
}

/** The flags that say what is announced, and where. */
export interface AnnounceFlags {
  exec?: string;
  webhook?: string;
  backfill?: boolean;
}

/** The option that names the configuration's folder. */
export function configOption(): Option {
  return new Option("--config <dir>", "the folder of feeds.json (default: the platform's config folder)").argParser(
    filled,
  );
}

/** The argument that lists feeds in place of `feeds.json`. */
export function feedsArgument(): Argument {
  return new Argument("[feeds...]", "feed URLs and OPML lists (default: the sources in feeds.json)");
}

/** Gives a command the flags of {@link SourceFlags}. */
export function addSourceFlags(command: Command): Command {
  return command
    .addOption(configOption())
    .option("--interval <seconds>", "how often to check URLs and OPML entries (default: 3600)", seconds)
    .option("--allow-private", "let an OPML list's entries be private addresses");
}

/** Gives a command the flags of {@link AnnounceFlags}. */
export function addAnnounceFlags(command: Command): Command {
  return command
    .option("--exec <command>", "run this for each change, with its JSON on standard input", filled)
    .option("--webhook <url>", "POST each change to this as JSON")
    .option("--backfill", "announce the items of a source's first check too");
}

function seconds(value: string): number {
  if (!/^\d{1,10}(\.\d+)?$/.test(value) || Number(value) === 0) {
    throw new InvalidArgumentError("Give a number of seconds above 0, such as 900.");
  }
  return Number(value);
}

/** An unset variable in a script must not silently mean "here" or "deliver nowhere". */
function filled(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("It is empty.");
  return value;
}
