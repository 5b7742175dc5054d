import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { filled, positiveNumber, repeated, secretOption } from "../flags.ts";

/** The flag that names the configuration. */
export interface ConfigFlags {
  config?: string;
}

/** The flags that say where the store is. */
export interface StoreFlags extends ConfigFlags {
  database?: string;
}

/** The flags that say where sources come from. */
export interface SourceFlags extends StoreFlags {
  allowPrivate?: boolean;
  interval?: number;
  maxLength?: number;
  secret?: string[];
}

/** The flags that say what is announced, and where. */
export interface AnnounceFlags {
  exec?: string[];
  webhook?: string[];
  format?: string[];
  updates?: boolean;
  quiet?: boolean;
  backfill?: boolean;
}

/** The option that names the configuration's folder. */
export function configOption(): Option {
  return new Option("--config <dir>", "the folder of feeds.json (default: the platform's config folder)").argParser(
    filled,
  );
}

/** Gives a command the flags of {@link StoreFlags}. */
export function addStoreFlags(command: Command): Command {
  return command
    .addOption(configOption())
    .option("--database <url>", "keep the store in this PostgreSQL database (env: MOONFEED_DATABASE)", filled);
}

/** The argument that lists feeds in place of `feeds.json`. */
export function feedsArgument(): Argument {
  return new Argument("[feeds...]", "feed URLs and OPML lists (default: feeds.json and the subscriptions)");
}

/** Gives a command the flags of {@link SourceFlags}. */
export function addSourceFlags(command: Command): Command {
  return addStoreFlags(command)
    .option("--interval <seconds>", "how often to check URLs and OPML entries (default: 3600)", seconds)
    .option("--max-length <n>", "how many items a source keeps, unless feeds.json says (default: 50)", positiveNumber)
    .option("--allow-private", "let an OPML list's entries be private addresses");
}

/** Gives a command the flags of {@link AnnounceFlags}. */
export function addAnnounceFlags(command: Command): Command {
  return command
    .option("--exec <command>", "run this for each change, with its JSON on standard input; may be repeated", repeated)
    .option("--webhook <url>", "POST each change to this; may be repeated", repeated)
    .option(
      "--format <name>",
      "json (the default), slack, discord or ntfy: one for all webhooks, or one for each",
      repeated,
    )
    .option("--updates", "post updated items to chats too")
    .option("--backfill", "announce the items of a source's first check too")
    .option("--quiet", "print nothing but failures")
    .addOption(secretOption());
}

function seconds(value: string): number {
  if (!/^\d{1,10}(\.\d+)?$/.test(value) || Number(value) === 0) {
    throw new InvalidArgumentError("Give a number of seconds above 0, such as 900.");
  }
  return Number(value);
}
