import { loadSources, versionOf } from "../config/load.ts";
import type { SourcesFile, WatchConfig, WatchSource } from "../config/types.ts";
import { mistake } from "../config/values.ts";
import { toFault } from "../fault.ts";
import type { WatcherOptions } from "../types.ts";
import { withSecrets } from "./secrets.ts";

/** The sources of a watcher's configuration, kept in step with `feeds.json`. */
export class ConfiguredSources {
  /** The last good `feeds.json`. */
  file: SourcesFile | undefined;
  readonly #config: WatchConfig;
  readonly #byLabel = new Map<string, WatchSource>();
  #all: WatchSource[] | undefined;
  /** Of the file that was last read, good or not. */
  #version: string | undefined;

  constructor(config: WatchConfig) {
    for (const source of config.sources) {
      if (this.#byLabel.has(source.label)) throw mistake("sources", `two have the label "${source.label}"`);
      this.#byLabel.set(source.label, withSettings(source, config));
    }
    this.#config = config;
    this.file = config.file;
    this.#version = config.file?.version;
  }

  /** The same array until they change. */
  get all(): WatchSource[] {
    this.#all ??= [...this.#byLabel.values()];
    return this.#all;
  }

  get(label: string): WatchSource | undefined {
    return this.#byLabel.get(label);
  }

  delete(label: string): void {
    if (this.#byLabel.delete(label)) this.#all = undefined;
  }

  /**
   * Applies what has changed in the file, so that a list which the caller has added to or cut stays so. Gives the
   * file's warnings if it was read again. A broken edit is reported once, and changes nothing.
   */
  async reload(onFault: WatcherOptions["onFault"]): Promise<readonly string[] | undefined> {
    const before = this.file;
    const version = before && (await versionOf(before.path));
    if (!before || version === this.#version) return undefined;
    this.#version = version;
    let file: SourcesFile;
    try {
      file = await loadSources(before.path, this.#config);
    } catch (error) {
      const { code, message } = toFault(error);
      onFault?.({ code, message: `${message} (the last good list stays in use)` }, null);
      return undefined;
    }
    const earlier = new Map(before.sources.map((source) => [source.label, source]));
    const sources = file.sources.map((source) => {
      const old = earlier.get(source.label);
      earlier.delete(source.label);
      if (old && JSON.stringify(old) === JSON.stringify(source)) return old;
      this.#byLabel.set(source.label, withSettings(source, this.#config));
      return source;
    });
    for (const label of earlier.keys()) this.#byLabel.delete(label);
    this.file = { ...file, sources };
    this.#all = undefined;
    return file.warnings;
  }
}

/** A source with what was given for all. */
export function withSettings(source: WatchSource, { secrets, maxLength }: WatchConfig): WatchSource {
  const hasOwnLength = maxLength === undefined || source.isLengthChosen;
  return withSecrets(hasOwnLength ? source : { ...source, maxLength, isLengthChosen: true }, secrets);
}
