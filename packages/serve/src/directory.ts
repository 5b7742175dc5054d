import { randomUUID } from "node:crypto";
import { comparable, type SourceSummary } from "@moonfeed/watch/internal";

/** How a source is doing. */
export type Health = SourceSummary["health"];

/** Which sources to list. */
export interface SourceFilter {
  /** Words that its title, label or address must all hold. */
  q?: string | undefined;
  /** A folder's path, such as `News/Local`. Its subfolders count too. */
  folder?: string | undefined;
  health?: string | undefined;
}

/** What is compared of a source. It is made once for each summary, and a check renews only its own source's. */
const keys = new WeakMap<SourceSummary, { name: string; folders: string[] }>();

/** The sources that a server shows at one moment, counted once for all the requests until one of them changes. */
export class Directory {
  /** Differs from that of every other directory. */
  readonly version = randomUUID();
  /** In the order of the configuration. */
  readonly sources: readonly SourceSummary[];
  readonly counts: Record<Health, number> = { failing: 0, gone: 0, ok: 0, new: 0, resting: 0, disabled: 0 };
  readonly itemCount: number = 0;
  readonly lastSuccessAt: number = 0;
  readonly #troubleFirst: SourceSummary[];
  #folders: string[] | undefined;

  constructor(sources: readonly SourceSummary[]) {
    this.sources = sources;
    const [inTrouble, others]: [SourceSummary[], SourceSummary[]] = [[], []];
    for (const source of sources) {
      this.counts[source.health]++;
      this.itemCount += source.itemCount;
      this.lastSuccessAt = Math.max(this.lastSuccessAt, source.lastSuccessAt ?? 0);
      (source.health === "failing" || source.health === "gone" ? inTrouble : others).push(source);
    }
    this.#troubleFirst = inTrouble.concat(others);
  }

  /** The path of every folder, sorted. */
  get folders(): string[] {
    if (this.#folders) return this.#folders;
    const paths = new Set<string>();
    for (const source of this.sources) for (const path of keysOf(source).folders) paths.add(path);
    this.#folders = [...paths].sort((a, b) => a.localeCompare(b));
    return this.#folders;
  }

  /** The sources that pass a filter, with those in trouble first. */
  find({ q, folder, health }: SourceFilter): SourceSummary[] {
    const words = q ? comparable(q).split(/\s+/) : [];
    let found = this.#troubleFirst;
    if (health) found = found.filter((source) => source.health === health);
    if (folder) found = found.filter((source) => keysOf(source).folders.includes(folder));
    for (const word of new Set(words)) found = found.filter((source) => keysOf(source).name.includes(word));
    return found;
  }
}

function keysOf(source: SourceSummary) {
  let known = keys.get(source);
  if (!known) {
    const { title, label, origin, folders } = source;
    const paths = folders.map((_, depth) => folders.slice(0, depth + 1).join("/"));
    known = { name: comparable(`${title}\n${label}\n${origin}`), folders: paths };
    keys.set(source, known);
  }
  return known;
}
