import { Fifo } from "./fifo.ts";

/** A request that has had no answer for this long has stalled. */
const STALL_MS = 2000;
/** With those that have stalled, a soft limit allows this many times as many. */
const STALLED_FACTOR = 8;
/** How soon to ask again for a host whose slots other processes have. */
const SLOT_POLL_MS = 50;

/** A check that waits for its turn. A hundred thousand may, so it is plain data, with no closure or promise. */
export interface Task {
  /** Somebody is waiting for it. */
  isUrgent: boolean;
  /** It hung last time, so it goes last, and is not added to requests that have stalled. */
  hasHung: boolean;
  /** A slow script is working, where a slow request is only waiting. */
  canStall: boolean;
}

/** A request that a check makes besides that of its source. It must not reject. */
export interface RequestTask extends Task {
  request(): Promise<void>;
}

/** How many may run at once. If it is soft, those that have stalled do not count. */
export interface Limit {
  running: number;
  isSoft: boolean;
}

/** Takes one of a host's slots that all processes share, and gives what frees it; or `null` if none is free. It must not reject. */
export type TakeSlot<Work> = (task: Work, host: string, first: number, last: number) => Promise<(() => void) | null>;

interface Load {
  running: number;
  stalled: number;
}

interface Host<Work> extends Load {
  name: string;
  urgent: Fifo<Work>;
  healthy: Fifo<Work>;
  hung: Fifo<Work>;
  waiting: number;
  /** Other processes have its slots. */
  isFull: boolean;
  /** The list of ready hosts that it is in. */
  listedIn: Fifo<Host<Work>> | null;
}

/** Bounds how many checks run at once, overall and for each host. Hosts take turns, so a slow one holds up no other. */
export class Limiter<Work extends Task> {
  readonly #overall: Limit;
  readonly #perHost: Limit;
  readonly #work: (task: Work) => Promise<unknown>;
  readonly #takeSlot: TakeSlot<Work> | undefined;
  #waiting = 0;
  readonly #load: Load = { running: 0, stalled: 0 };
  readonly #hosts = new Map<string, Host<Work>>();
  /** The hosts that have work waiting and room for it: those with urgent work, and the others. */
  readonly #urgent = new Fifo<Host<Work>>();
  readonly #ready = new Fifo<Host<Work>>();

  /** `work` must not reject. */
  constructor(overall: Limit, perHost: Limit, work: (task: Work) => Promise<unknown>, takeSlot?: TakeSlot<Work>) {
    this.#overall = overall;
    this.#perHost = perHost;
    this.#work = work;
    this.#takeSlot = takeSlot;
  }

  /** Whether one more could start, if its host had room. */
  get hasRoom(): boolean {
    return hasRoom(this.#load, this.#overall);
  }

  /** How many wait for this host; by default, for any. */
  waiting(host?: string): number {
    return host === undefined ? this.#waiting : (this.#hosts.get(host)?.waiting ?? 0);
  }

  /** Runs a task when there is room. */
  add(name: string, task: Work): void {
    const host = this.#hosts.get(name) ?? {
      name,
      running: 0,
      stalled: 0,
      urgent: new Fifo(),
      healthy: new Fifo(),
      hung: new Fifo(),
      waiting: 0,
      isFull: false,
      listedIn: null,
    };
    this.#hosts.set(name, host);
    (task.isUrgent ? host.urgent : task.hasHung ? host.hung : host.healthy).push(task);
    host.waiting++;
    this.#waiting++;
    this.#advance(host);
  }

  #advance(changed: Host<Work>): void {
    this.#offer(changed);
    while (hasRoom(this.#load, this.#overall)) {
      const hosts = this.#urgent.isEmpty ? this.#ready : this.#urgent;
      const host = hosts.shift();
      if (!host) return;
      // It has moved to the other list since.
      if (host.listedIn !== hosts) continue;
      host.listedIn = null;
      const task = this.#nextOf(host)?.shift();
      if (task) void this.#run(task, host);
    }
  }

  /** The list that a host's next task would come from, if it has room for one. */
  #nextOf(host: Host<Work>): Fifo<Work> | undefined {
    if (host.isFull || !hasRoom(host, this.#perHost)) return undefined;
    const { urgent, healthy, hung } = host;
    const lists = host.running + host.stalled < this.#perHost.running ? [urgent, healthy, hung] : [urgent, healthy];
    return lists.find(({ isEmpty }) => !isEmpty);
  }

  #offer(host: Host<Work>): void {
    const next = this.#nextOf(host);
    const hosts = next === host.urgent ? this.#urgent : this.#ready;
    if (!next || host.listedIn === hosts) return;
    host.listedIn = hosts;
    hosts.push(host);
  }

  async #run(task: Work, host: Host<Work>): Promise<void> {
    const { running: slots, isSoft } = this.#perHost;
    let kind: keyof Load = "running";
    const count = (step: number) => {
      for (const load of [this.#load, host]) load[kind] += step;
    };
    host.waiting--;
    this.#waiting--;
    count(1);
    this.#offer(host);
    let free = this.#takeSlot && (await this.#takeSlot(task, host.name, 0, slots - 1));
    if (free === null) {
      count(-1);
      return this.#putBack(task, host);
    }
    let stalling: Promise<void> | undefined;
    const stall = async () => {
      const other = isSoft && (await this.#takeSlot?.(task, host.name, slots, slots * STALLED_FACTOR - 1));
      if (!other) return;
      free?.();
      free = other;
    };
    const onStall = () => {
      count(-1);
      kind = "stalled";
      count(1);
      if (free) stalling = stall();
      this.#advance(host);
    };
    const timer = task.canStall ? setTimeout(onStall, STALL_MS) : undefined;
    await this.#work(task);
    clearTimeout(timer);
    if (stalling) await stalling;
    free?.();
    count(-1);
    host.isFull = false;
    if (host.running + host.stalled + host.waiting === 0) this.#hosts.delete(host.name);
    this.#advance(host);
  }

  #putBack(task: Work, host: Host<Work>): void {
    const askAgain = () => {
      host.isFull = false;
      this.#advance(host);
    };
    if (!host.isFull) setTimeout(askAgain, SLOT_POLL_MS);
    host.isFull = true;
    this.add(host.name, task);
  }
}

function hasRoom({ running, stalled }: Load, limit: Limit): boolean {
  return running < limit.running && running + stalled < limit.running * (limit.isSoft ? STALLED_FACTOR : 1);
}
