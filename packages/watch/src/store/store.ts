import { join } from "node:path";
import type { FeedItem } from "@moonfeed/model";
import type { Channel, WatchSource } from "../config/types.ts";
import type { Change } from "../types.ts";
import { Database, type Tables } from "./database.ts";
import { Presence } from "./presence.ts";
import { prepareQueries } from "./queries.ts";
import { readState, type SourceState } from "./state.ts";

/** Changes are queued for a process that has followed a source this lately, even while it is not running. */
const FOLLOWED_FOR_MS = 35 * 86_400_000;

/** A source's contents, as they are stored. */
export type Contents = Omit<Tables["contents"], "source_id">;

/** What decides whether a source is due. */
export interface Standing {
  source: WatchSource;
  state: SourceState;
  askedAt: number | null;
}

/** The sole right to check a source, or to deliver its changes. */
export interface Lease extends Standing {
  role: "checker" | "deliverer";
  label: string;
  id: number;
}

/** What the store knows of a source, short of its contents. */
export interface SourceRecord extends Standing {
  pending: number;
}

/** What a check leaves behind. */
export interface CheckRecord {
  state: SourceState;
  contents?: Contents | undefined;
  changes?: Pick<Change, "change" | "item">[] | undefined;
}

/** A change that has not been delivered to every target. */
export interface PendingChange {
  id: number;
  change: Change;
  takenBy: string[];
}

/** What watchers remember, in one SQLite file that several processes may share. */
export class Store {
  readonly #folder: string;
  readonly #database: Database;
  readonly #queries: ReturnType<typeof prepareQueries>;
  readonly #held = { checker: new Set<string>(), deliverer: new Set<string>() };
  #presence: Presence | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    this.#database = new Database(join(folder, "moonfeed.db"));
    this.#queries = prepareQueries(this.#database);
  }

  records(sources: readonly WatchSource[]): SourceRecord[] {
    const rows = new Map(this.#queries.sources({ labels: labelsOf(sources) }).map((row) => [row.label, row]));
    return sources.map((source) => {
      const row = rows.get(source.label);
      const state = readState(row?.state ?? null, source);
      return { source, state, askedAt: row?.asked_at ?? null, pending: row?.pending ?? 0 };
    });
  }

  /** Notes that sources are asked for now, unless that was last noted after `before`. */
  markAsked(sources: readonly WatchSource[], before: number): void {
    this.#queries.stampAsked({ labels: labelsOf(sources), now: Date.now(), before });
  }

  /** Notes that someone wants these sources' changes, whichever process finds them. */
  follow(sources: readonly WatchSource[]): void {
    const now = Date.now();
    this.#queries.stampFollowed({ labels: labelsOf(sources), now, before: now - 3_600_000 });
  }

  /** Takes a lease, or gives `null` if a running process has it. */
  lease(role: Lease["role"], source: WatchSource): Lease | null {
    const { label } = source;
    if (this.#held[role].has(label)) return null;
    this.#presence ??= this.#database.guard(() => new Presence(join(this.#folder, "moonfeed.locks")));
    const holder = this.#presence.name;
    const queries = this.#queries[role];
    let [row] = queries.take({ label, holder, previous: null });
    if (!row) {
      const previous = queries.holder({ label })[0]?.name ?? null;
      // This process's own name is left over only where the store failed as the lease was being given up.
      if (previous !== null && previous !== holder && this.#presence.isRunning(previous)) return null;
      [row] = queries.take({ label, holder, previous });
      if (!row) return null;
    }
    const state = readState(row.state, source);
    this.#held[role].add(label);
    return { role, source, label, id: row.id, state, askedAt: row.asked_at };
  }

  /** Gives a lease up, unless that has been done. */
  release({ role, label, id }: Lease): void {
    if (this.#held[role].delete(label)) this.#queries[role].release({ id });
  }

  contents(label: string): Contents | undefined {
    return this.#queries.contents({ label })[0];
  }

  /** A source's channel and its first items, if a check has succeeded. */
  feed(label: string, maxItems: number): { channel: Channel; items: FeedItem[] } | undefined {
    const [row] = this.#queries.feed({ label });
    return row && { channel: JSON.parse(row.channel), items: readItems(row.items, maxItems) };
  }

  /** Stores a check's state, items and changes in one transaction, and gives its lease up. */
  finishCheck({ id, label }: Lease, { state, contents, changes = [] }: CheckRecord): void {
    const finish = () => this.#queries.finishCheck({ id, state: JSON.stringify(state) });
    if (!contents) finish();
    else {
      this.#database.transaction(() => {
        this.#queries.putContents({ id, ...contents });
        for (const { change, item } of changes.length > 0 && this.#isFollowed(id) ? changes : []) {
          this.#queries.addChange({ id, kind: change, item: JSON.stringify(item) });
        }
        finish();
      });
    }
    this.#held.checker.delete(label);
  }

  labelsWithChanges(): string[] {
    return this.#queries.labelsWithChanges({}).map(({ label }) => label);
  }

  /** The oldest pending change. If there is none the lease is given up in the same step, so that none can slip past. */
  nextChange(lease: Lease): PendingChange | null {
    const row = this.#database.transaction(() => {
      const [first] = this.#queries.firstChange({ id: lease.id });
      if (!first) this.release(lease);
      return first;
    });
    if (!row) return null;
    const { label } = lease;
    const change = { source: label, change: row.kind, item: JSON.parse(row.item), id: `${row.id}`, feedTitle: label };
    return { id: row.id, change, takenBy: JSON.parse(row.taken_by) };
  }

  /** Stores which targets have taken a change. */
  markChange({ id, takenBy }: PendingChange): void {
    this.#queries.markChange({ id, takenBy: JSON.stringify(takenBy) });
  }

  clearChange({ id }: PendingChange): void {
    this.#queries.clearChange({ id });
  }

  close(): void {
    this.#presence?.close();
    this.#presence = undefined;
    this.#database.close();
  }

  #isFollowed(id: number): boolean {
    return (this.#queries.followedAt({ id })[0]?.followed_at ?? 0) > Date.now() - FOLLOWED_FOR_MS;
  }
}

/** Opens the store in a folder, making either if need be. Throws `StoreTooNew` or `StoreUnusable`. */
export function openStore(folder: string): Store {
  return new Store(folder);
}

/** The items of the `items` column. */
export function readItems(lines: string, maxItems?: number): FeedItem[] {
  return lines === "" ? [] : lines.split("\n", maxItems).map((line) => JSON.parse(line));
}

function labelsOf(sources: readonly WatchSource[]): string {
  return JSON.stringify(sources.map(({ label }) => label));
}
