import { readFile, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import * as v from "valibot";
import { checkAllSelectors, defineSources, placeOf } from "./sources.ts";
import { readTargets, unknownTarget } from "./targets.ts";
import type { SourcesFile, WatchConfig, WatchSettings } from "./types.ts";
import { check, mistake, object, optionalText, refuseMisspeltKeys, timeout, whole } from "./values.ts";

/** The file of sources. */
export const FEEDS_FILE = "feeds.json";
/** The names of the file of settings. The first that exists is read. */
export const SETTINGS_FILES = ["moonfeed.json", "scrapyard.json"] as const;

/** What wins over the environment and the file of settings. */
type Overrides = Pick<WatchSettings, "database">;

/** The folder that holds the configuration: this one, or by default the platform's. */
export function configFolder(directory?: string): string {
  return resolve(directory ?? platformFolders().config);
}

/** Reads and checks the settings and the sources in a folder, by default the platform's config folder. */
export async function loadConfig(directory?: string, overrides: Overrides = {}): Promise<WatchConfig> {
  const settings = await loadSettings(directory, overrides);
  const path = join(settings.directory, FEEDS_FILE);
  // A worker may have nothing but the subscriptions in its database.
  const hasNone = settings.database !== undefined && (await versionOf(path)) === "";
  const file = hasNone ? { path, version: "", sources: [], warnings: [] } : await loadSources(path, settings);
  return { ...settings, sources: [...file.sources], file };
}

/** Reads and checks a `feeds.json`. */
export async function loadSources(path: string, { targets }: WatchSettings): Promise<SourcesFile> {
  // The version is read before the file, so an edit between the two causes another reload.
  const version = await versionOf(path);
  const entries = await readJson(path);
  if (entries === undefined) {
    const ways =
      'Name feed URLs or an OPML list in the command, run "moonfeed subscribe URL", or "moonfeed init" for an example.';
    throw mistake(path, `there is no such file. ${ways}`);
  }
  const warnings: string[] = [];
  const sources = defineSources(entries, path, (warning) => warnings.push(warning));
  await checkAllSelectors(sources, path);
  for (const [index, source] of sources.entries()) {
    const unknown = unknownTarget(source.to, Object.keys(targets ?? {}));
    if (!unknown) continue;
    const place = placeOf(path, index, source.label);
    if (source.kind !== "extractor") throw mistake(place, `${unknown}. A new target is read only at the start.`);
    // It may be the script's own key, as in "from" and "to".
    warnings.push(`${place}: "to" names no target, so only the script gets it`);
    source.to = undefined;
  }
  return { path, version, sources, warnings };
}

/** Differs once a file has been saved again, or replaced. */
export async function versionOf(path: string): Promise<string> {
  const stats = await stat(path).catch(() => null);
  return stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : "";
}

/** Reads and checks the settings alone, for sources that come from elsewhere. The folder need not exist. */
export async function loadSettings(directory?: string, { database }: Overrides = {}): Promise<WatchSettings> {
  const folder = configFolder(directory);
  let file = "";
  let written: unknown;
  for (const name of SETTINGS_FILES) {
    file = join(folder, name);
    written = await readJson(file);
    if (written !== undefined) break;
  }
  const keys = {
    store: optionalText(),
    database: optionalText(),
    "max-retries": v.nullish(whole(0), 3),
    "request-timeout": v.nullish(timeout(), 20),
    "script-timeout": v.nullish(timeout(), 20),
    concurrency: v.nullish(whole(1)),
    "host-concurrency": v.nullish(whole(1)),
    "parse-memory": v.nullish(whole(32)),
    targets: v.nullish(object({}), {}),
  };
  const settings = check(object(keys), written === undefined ? {} : written, file);
  refuseMisspeltKeys(settings, Object.keys(keys), file);
  const store = settings.store?.replace(/^~(?=$|[\\/])/, homedir);
  return {
    directory: folder,
    store: resolve(folder, store ?? (directory === undefined ? platformFolders().data : ".")),
    database: database || process.env.MOONFEED_DATABASE || settings.database || undefined,
    maxRetries: settings["max-retries"],
    requestTimeoutSeconds: settings["request-timeout"],
    scriptTimeoutSeconds: settings["script-timeout"],
    concurrency: settings.concurrency ?? 16,
    hostConcurrency: settings["host-concurrency"] ?? 4,
    defaultLimits: (["concurrency", "host-concurrency"] as const).filter((key) => settings[key] == null),
    parseMemoryMegabytes: settings["parse-memory"] ?? undefined,
    targets: readTargets(settings.targets, file),
  };
}

function platformFolders() {
  return envPaths("moonfeed", { suffix: "" });
}

/** A file's value, or `undefined` if there is no file. People type these, so comments and trailing commas pass. */
export async function readJson(file: string): Promise<unknown> {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await readFile(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return undefined;
    const isNotText = code === "ERR_ENCODING_INVALID_ENCODED_DATA";
    throw mistake(file, isNotText ? "is not UTF-8. Save it in that encoding." : `cannot be read (${code})`);
  }
  // Unlike `JSON.parse`, this reports a place and quotes none of the text, which may hold secrets.
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  const [fault] = errors;
  if (!fault) return value;
  const lines = text.slice(0, fault.offset).split("\n");
  const cause = printParseErrorCode(fault.error).replace(/\B[A-Z]/g, " $&");
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  throw mistake(file, `is not valid JSON: ${cause.toLowerCase()} at ${place}`);
}
