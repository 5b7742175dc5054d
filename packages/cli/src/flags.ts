import { newTextDecoder } from "@moonfeed/core/internal";
import type { ParseOptions } from "@moonfeed/detect";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";

/** The flags that say how to read a feed. Each command takes those that make sense for it. */
export interface ReadFlags {
  strict?: boolean;
  rawHtml?: boolean;
  baseUrl?: string;
  encoding?: string;
  limit?: number;
}

const READ_FLAGS: Record<keyof ReadFlags, () => Option> = {
  strict: () => new Option("--strict", "stop at the first error instead of repairing it"),
  rawHtml: () => new Option("--raw-html", "keep HTML as published, not sanitized"),
  baseUrl: () => new Option("--base-url <url>", "resolve relative URLs against this one").argParser(absoluteUrl),
  encoding: () => new Option("--encoding <label>", "decode with this, whatever the feed says").argParser(encodingLabel),
  limit: () => new Option("--limit <n>", "read only the first n items").argParser(wholeNumber),
};

/** Gives a command the named flags, or all of them. */
export function addReadFlags(command: Command, names = Object.keys(READ_FLAGS) as (keyof ReadFlags)[]): Command {
  for (const name of names) command.addOption(READ_FLAGS[name]());
  return command;
}

/** The argument that names a command's input. */
export function inputArgument(name = "<feed>"): Argument {
  return new Argument(name, 'a path, a URL, or "-" for standard input');
}

/** The reader's options for these flags. */
export function toParseOptions({ strict, rawHtml, baseUrl, encoding, limit }: ReadFlags): ParseOptions {
  return { strict, html: rawHtml ? "raw" : "safe", baseUrl, encoding, maxItems: limit };
}

/** The closing section of a help page. */
export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  ${command}`).join("\n")}`;
}

/** Reads a flag's value as a count. */
export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) throw new InvalidArgumentError("Give a whole number, such as 10.");
  return Number(value);
}

/** As {@link wholeNumber}, from 1. Zero often means "no limit", and here it would empty the feed. */
export function positiveNumber(value: string): number {
  if (wholeNumber(value) === 0) throw new InvalidArgumentError("Give 1 or more.");
  return Number(value);
}

/** Reads a flag's value as a full URL. */
export function absoluteUrl(value: string): string {
  if (!URL.canParse("path", value)) throw new InvalidArgumentError("Give a full URL, such as https://example.org/.");
  return value;
}

function encodingLabel(value: string): string {
  try {
    newTextDecoder(value);
    return value;
  } catch {
    throw new InvalidArgumentError("Give a known encoding, such as utf-8 or windows-1252.");
  }
}

/** The flag that names the format to write. */
export function formatOption(description: string): Option {
  return new Option("--to <format>", description).choices(["rss", "atom", "json"]);
}

/** The flag that names a file to replace. */
export function outputOption(): Option {
  return new Option("-o, --output <file>", "replace this file atomically, instead of printing");
}

/** The flag that names a string to keep from others. */
export function secretOption(): Option {
  return new Option("--secret <text>", "take this out of the items; may be repeated").argParser(repeated);
}

/** Reads a flag's value as a text. An unset variable in a script must not silently mean "here" or "nothing". */
export function filled(value: string): string {
  if (value.trim() === "") throw new InvalidArgumentError("It is empty.");
  return value;
}

/** Collects the values of a flag that may be repeated. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, filled(value)];
}
