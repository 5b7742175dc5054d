import type { WatchSource } from "../config/types.ts";
import type { Context } from "../context.ts";
import type { Run } from "../run.ts";
import { markAsked, pagesSince, readDue } from "../store/schedule.ts";
import { labelsOf, type SourceRecord } from "../store/sources.ts";
import { type Check, toCheck } from "./checker.ts";
import { isDue } from "./next-check.ts";

const isStale = ({ source, state }: SourceRecord) => isDue(source, state);

/** A busy feed need not cost a write for each request: a hundredth of the idle limit is soon enough. */
const renewalMs = ({ idleLimitSeconds }: WatchSource) => idleLimitSeconds * 10;

/** Checks sources because somebody asks for their feeds, and notes that they were asked for. */
export class OnRequest {
  readonly #context: Context;
  /** The checks that requests are waiting for, by label. */
  readonly #checking = new Map<string, Promise<unknown>>();
  /** The labels of the sources that a request for all is having checked. */
  readonly #queuedForAll = new Set<string>();
  /** When all sources were last noted as asked for, and for how long that will do. */
  #allAsked = { at: 0, renewalMs: 0, revision: -1 };

  constructor(context: Context) {
    this.#context = context;
  }

  /** Checks a source if it is stale, once for all who wait. Gives its record after that. */
  async one(label: string, run: Run): Promise<SourceRecord> {
    const { store, list, registrar, checker } = this.#context;
    const read = async () => (await list.requireRecords([label]))[0] as SourceRecord;
    const record = await read();
    await registrar.ensure();
    if (Math.abs(Date.now() - (record.askedAt ?? 0)) > renewalMs(record.source))
      await store.writeEach((db) => markAsked(db, [label]));
    if (!isStale(record)) return record;
    const how = { run, onlyIf: isStale, waitsIfBusy: true, isUrgent: true };
    const check = () => checker.checkAll([toCheck(record)], how).finally(() => this.#checking.delete(label));
    const checking = this.#checking.get(label) ?? run.track(check());
    this.#checking.set(label, checking);
    await checking;
    return read();
  }

  /** Checks all that are stale. They are not urgent, so a request for one source goes ahead of them. */
  async all(run: Run): Promise<void> {
    const { store, list, registrar, checker } = this.#context;
    await registrar.ensure();
    await this.#markAllAsked();
    const stale: Check[] = [];
    for await (const rows of pagesSince(store, 0, (db, after) => readDue(db, after, Date.now()))) {
      const labels = labelsOf(rows).filter((label) => !this.#queuedForAll.has(label));
      stale.push(...(await list.records(labels)).filter(isStale).map(toCheck));
    }
    const check = async (one: Check) => {
      this.#queuedForAll.add(one.label);
      await checker.checkAll([one], { run, onlyIf: isStale }).finally(() => this.#queuedForAll.delete(one.label));
    };
    await Promise.all(stale.map(check));
  }

  async #markAllAsked(): Promise<void> {
    const { store, list } = this.#context;
    const last = this.#allAsked;
    if (Math.abs(Date.now() - last.at) < last.renewalMs && last.revision === list.revision) return;
    const asked = { at: Date.now(), renewalMs: Number.POSITIVE_INFINITY, revision: list.revision };
    this.#allAsked = asked;
    try {
      for await (const page of list.pages()) {
        asked.renewalMs = Math.min(asked.renewalMs, ...page.map(renewalMs));
        await store.writeEach((db) => markAsked(db, labelsOf(page)));
      }
    } catch (error) {
      // The next request must try again, or the sources that were missed would go on resting.
      asked.renewalMs = 0;
      throw error;
    }
  }
}
