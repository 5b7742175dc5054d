import { setTimeout } from "node:timers/promises";
import { withoutSecrets } from "@moonfeed/fetch/internal";
import type { WatchSource } from "../config/types.ts";
import { digest } from "../digest.ts";
import { storedSecrets } from "../sources/secrets.ts";
import type { SourceList } from "../sources/source-list.ts";
import { batches } from "../store/batches.ts";
import { readItems } from "../store/items.ts";
import { revisionOf } from "../store/revisions.ts";
import {
  labelsUnindexed,
  markUnindexed,
  readIndexGap,
  readIndexKeys,
  writeIndexStep,
} from "../store/search-entries.ts";
import { readRecords, type SourceRecord } from "../store/sources.ts";
import type { Store } from "../store/store.ts";
import { oneAtATime } from "../waiting.ts";
import { textOf, WORDS_VERSION, wordsOf } from "./words.ts";

/** Few enough that a step holds up no request, and no other process's write, for long. */
const ITEMS_IN_A_STEP = 50;
const SOURCES_AT_ONCE = 100;
/** During a long build, what has just been stored goes first after this time. */
const LOOK_AGAIN_MS = 500;

/** Stands for all but the items that bears on a source's words. */
const keyOf = (record: SourceRecord) => digest(JSON.stringify([WORDS_VERSION, storedSecrets(record)]));

/** Fills the search index from the stored items. A check only marks its source, so only a process that searches pays. */
export class Indexer {
  readonly #store: Store;
  readonly #list: SourceList;
  readonly #oneAtATime = oneAtATime();
  #listRevision: number | undefined;
  #contentsRevision: number | undefined;

  constructor(store: Store, list: SourceList) {
    this.#store = store;
    this.#list = list;
  }

  /** Ends once all that has been stored can be found, or at the signal. */
  update(signal: AbortSignal): Promise<void> {
    return this.#oneAtATime(() => this.#update(signal));
  }

  async #update(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      if (this.#listRevision !== this.#list.revision) await this.#compareKeys();
      const revision = await this.#store.read((db) => revisionOf(db, "contents"));
      if (revision === this.#contentsRevision) return;
      const labels = await this.#store.read(labelsUnindexed);
      let deadline: number | undefined;
      for (const some of batches(labels, SOURCES_AT_ONCE)) {
        for (const { source } of await this.#list.records(some)) {
          deadline ??= performance.now() + LOOK_AGAIN_MS;
          if (signal.aborted || performance.now() > deadline) break;
          await this.#index(source, signal);
        }
        if (deadline !== undefined && performance.now() > deadline) break;
      }
      if (deadline === undefined) this.#contentsRevision = revision;
    }
  }

  /** A source whose secrets have been edited is indexed again. */
  async #compareKeys(): Promise<void> {
    const { revision } = this.#list;
    for await (const sources of this.#list.pages()) {
      const changed = await this.#store.read(async (db) => {
        const keys = await readIndexKeys(
          db,
          sources.map(({ label }) => label),
        );
        const isChanged = (record: SourceRecord) => (keys.get(record.source.label) ?? keyOf(record)) !== keyOf(record);
        return (await readRecords(db, sources)).filter(isChanged).map(({ source }) => source.label);
      });
      if (changed.length > 0) await this.#store.write((db) => markUnindexed(db, changed));
      await setTimeout();
    }
    [this.#listRevision, this.#contentsRevision] = [revision, undefined];
  }

  async #index(source: WatchSource, signal: AbortSignal): Promise<void> {
    const record = (await this.#store.read((db) => readRecords(db, [source])))[0] as SourceRecord;
    const [key, secrets] = [keyOf(record), storedSecrets(record)];
    const gap = await this.#store.read((db) => readIndexGap(db, source.label, key));
    if (!gap) return;
    const { sourceId, since, missing, outdated } = gap;
    do {
      const rows = missing.splice(0, ITEMS_IN_A_STEP);
      const items = await this.#store.read((db) =>
        readItems(
          db,
          rows.map(({ place }) => ({ source_id: sourceId, place })),
        ),
      );
      const added = rows.flatMap((row, index) => {
        const item = items[index];
        // With no secret in the index, no search can tell whether it has guessed one.
        return item ? { ...row, words: wordsOf(withoutSecrets(textOf(item), secrets)) } : [];
      });
      const step = {
        sourceId,
        key,
        outdated: outdated.splice(0),
        added,
        completes: missing.length === 0 ? since : null,
      };
      await this.#store.write((db, _, index) => writeIndexStep(db, index, step));
      await setTimeout();
    } while (missing.length > 0 && !signal.aborted);
  }
}
