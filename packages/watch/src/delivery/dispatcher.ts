import { setTimeout as sleep } from "node:timers/promises";
import type { WatchSource } from "../config/types.ts";
import { toFault } from "../fault.ts";
import type { Run } from "../run.ts";
import type { SourceList } from "../sources/source-list.ts";
import { dropExpired, hasExpired, sourcesOwing } from "../store/backlog.ts";
import { adopt, findOrphans } from "../store/orphans.ts";
import { endBackoff, pausedUntil, type Serves } from "../store/outbox.ts";
import type { JobQueue } from "../store/postgres/server.ts";
import type { Store } from "../store/store.ts";
import type { WatcherOptions } from "../types.ts";
import { DeliveryJobs } from "./delivery-jobs.ts";
import { DAY_MS, displayName, type Followers, goesTo, NEXT_OUTPUT, OUTPUT, UNCLAIMED, WAIT_DAYS } from "./routing.ts";
import type { DeliveryFailure, Target } from "./send.ts";
import { Sender } from "./sender.ts";

/** A round waits out a pause that is no longer than this, as chats ask for after a few messages. */
const SHORT_PAUSE_MS = 10_000;
/** A round gives up after this many pauses in a row. */
const MAX_PAUSES = 2;

/** Keeps a sender for each target of a watcher, and looks after the changes that no sender is taking. */
export class Dispatcher {
  /** The names that this process's changes are owed under. */
  readonly names: string[];
  readonly #store: Store;
  readonly #list: SourceList;
  readonly #options: WatcherOptions;
  readonly #senders: Sender[];
  readonly #output: string | undefined;
  /** For each round under way, the sources whose changes were refused in it. */
  readonly #rounds = new Set<Set<string>>();
  readonly #serves: Serves = (label, isShared) =>
    this.#list.configured.get(label) !== undefined || (isShared && this.#list.hasSubscriptions);

  constructor(store: Store, presence: string, list: SourceList, targets: Target[], options: WatcherOptions) {
    this.#store = store;
    this.#list = list;
    this.#options = options;
    const all = [...targets];
    if (options.output) {
      this.#output = OUTPUT + presence;
      all.push({ name: this.#output, address: "", deliver: options.output });
    }
    const context = { store, serves: this.#serves, onFailure: this.#onFailure.bind(this), onError: this.#onError };
    this.#senders = all.map((target) => new Sender(target, context));
    this.names = all.map(({ name }) => name);
  }

  /**
   * The targets that other processes must queue a source's changes for or, given none, every subscription's. Those of
   * `moonfeed.json` they know themselves, unless they may be on another machine. The time is that of the day, so that a
   * run need not write to every source.
   */
  followersOf(source: WatchSource | undefined, isLooping: boolean): Followers {
    const all = this.#store.server ? this.names : Object.keys(this.#options.deliver ?? {});
    const names = all.filter((name) => name !== this.#output && (!source || goesTo(source, name)));
    if (this.#output) names.push(NEXT_OUTPUT, ...(isLooping ? [this.#output] : []));
    const today = Date.now() - (Date.now() % DAY_MS);
    return Object.fromEntries(names.map((name) => [name, today]));
  }

  /** Shares each target's deliveries with other workers, through the queue that `open` gives for it; or with none, stops that. */
  async share(open?: (target: string) => Promise<JobQueue>): Promise<void> {
    for (const sender of this.#senders) {
      const { target } = sender;
      // No other process can print to this one's output.
      sender.jobs =
        open && target.name !== this.#output ? new DeliveryJobs(await open(target.name), target) : undefined;
    }
  }

  /** At the start of a run, what has failed before is tried again at once. */
  async begin(): Promise<void> {
    if (this.names.length === 0) return;
    for (const sender of this.#senders) sender.reset();
    await this.#store.write((db) => endBackoff(db, this.names));
    await this.adoptOrphans();
  }

  /** Takes over the changes that were found while no target was known, or that an ended process has not printed. */
  async adoptOrphans(): Promise<void> {
    if (this.names.length === 0) return;
    for (const { target, source: label } of await this.#store.read((db, presence) =>
      findOrphans(db, presence, this.#serves),
    )) {
      const source = await this.#list.find(label);
      const adopters = this.names.filter((name) =>
        target === UNCLAIMED ? !source || goesTo(source, name) : name === this.#output,
      );
      if (adopters.length > 0) await this.#store.write((db) => adopt(db, label, target, adopters));
    }
  }

  /** Has each target sent what is due. */
  wake(run: Run): void {
    for (const sender of this.#senders) if (!run.ending.aborted) sender.wake(run);
  }

  /** Delivers during some checks and after them, and gives the labels of the sources whose changes are not all taken. */
  async round(run: Run, checks: () => Promise<void>): Promise<string[]> {
    const undelivered = new Set<string>();
    this.#rounds.add(undelivered);
    try {
      await this.begin();
      this.wake(run);
      await checks();
      const left = await Promise.all(this.#senders.map((sender) => this.#finish(sender, run)));
      if (!run.ending.aborted) await this.dropExpired();
      return [...new Set([...undelivered, ...left.flat()])];
    } finally {
      this.#rounds.delete(undelivered);
    }
  }

  /** Drops what has waited too long for a target that fails or never runs, and says so. */
  async dropExpired(): Promise<void> {
    const working = this.#senders.filter(({ isFailing }) => !isFailing).map(({ target }) => target.name);
    if (!(await this.#store.read((db) => hasExpired(db, working)))) return;
    for (const { target, count } of await this.#store.write((db) => dropExpired(db, working))) {
      const message = `${displayName(target)}: dropped ${count} of its changes, which had waited for over ${WAIT_DAYS} days`;
      this.#options.onFault?.({ code: "DeliveryFailed", message }, null);
    }
  }

  async #finish(sender: Sender, run: Run): Promise<string[]> {
    const target = sender.target.name;
    for (let pauses = 0, { taken } = sender; !run.ending.aborted; pauses++) {
      await sender.drain(run);
      if (sender.taken > taken) [pauses, taken] = [0, sender.taken];
      const until = await this.#store.read((db) => pausedUntil(db, sender.target, Date.now()));
      if (until === 0 && !sender.isFailing) return [];
      const waitMs = until - Date.now();
      if (waitMs > SHORT_PAUSE_MS) {
        const message = `${target}: it has asked for a pause, so its changes wait until ${new Date(until).toISOString()}`;
        this.#options.onFault?.({ code: "DeliveryFailed", message }, null);
      }
      if (until === 0 || waitMs > SHORT_PAUSE_MS || pauses >= MAX_PAUSES) break;
      await sleep(waitMs + 1, null, { signal: run.ending }).catch(() => {});
    }
    const owing = await this.#list.records(await this.#store.read((db) => sourcesOwing(db, target)));
    return owing.map(({ source }) => source.label);
  }

  #onFailure(target: string, source: string, { fault, isSetAside, pauseMs }: DeliveryFailure): void {
    if (pauseMs === 0) for (const undelivered of this.#rounds) undelivered.add(source);
    // The caller knows its own functions' errors.
    const isCallers = typeof this.#options.deliver?.[target] === "function" || target === this.#output;
    const note = isSetAside ? '. The change is set aside: "moonfeed retry" queues it again' : "";
    this.#options.onFault?.({ ...fault, message: `${isCallers ? "" : `${target}: `}${fault.message}${note}` }, source);
  }

  readonly #onError = (error: unknown) => this.#options.onFault?.(toFault(error), null);
}
