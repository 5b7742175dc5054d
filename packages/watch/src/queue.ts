/** A request that has had no answer for this long has stalled, and no longer counts against the limits. */
const STALL_MS = 2000;
/** With those that have stalled, there may be this many times as many. */
const STALLED_FACTOR = 8;

/** A check that waits for its turn. Thousands may, so it holds little. */
export interface Job {
  /** It must not reject. */
  run(): Promise<unknown>;
  /** Somebody is waiting for it. */
  isUrgent: boolean;
  /** It failed last time, so it goes last, and is not added to requests that have stalled. */
  isFailing: boolean;
  /** A slow script is working, where a slow request is only waiting. */
  canStall: boolean;
}

interface Load {
  running: number;
  stalled: number;
}

interface Host extends Load {
  name: string;
  /** Healthy jobs, then failing ones. */
  waiting: [Set<Job>, Set<Job>];
}

/** Bounds how many checks run at once, overall and for each host. Hosts take turns, so a slow one holds up no other. */
export class CheckQueue {
  readonly #overall: number;
  readonly #perHost: number;
  readonly #load: Load = { running: 0, stalled: 0 };
  readonly #hosts = new Map<string, Host>();
  /** The hosts that have work waiting and room for it. */
  readonly #ready = new Set<Host>();
  readonly #urgent = new Map<Job, Host>();

  constructor(overall: number, perHost: number) {
    this.#overall = overall;
    this.#perHost = perHost;
  }

  /** Runs a job when there is room. */
  add(name: string, job: Job): void {
    const host: Host = this.#hosts.get(name) ?? { name, running: 0, stalled: 0, waiting: [new Set(), new Set()] };
    this.#hosts.set(name, host);
    host.waiting[job.isFailing ? 1 : 0].add(job);
    if (job.isUrgent) this.#urgent.set(job, host);
    this.#advance(host);
  }

  #advance(changed: Host): void {
    this.#offer(changed);
    for (const [job, host] of this.#urgent) {
      if (!hasRoom(this.#load, this.#overall)) return;
      if (hasRoom(host, this.#perHost)) this.#run(job, host);
    }
    for (const host of this.#ready) {
      if (!hasRoom(this.#load, this.#overall)) return;
      const job = this.#nextOf(host);
      if (job) this.#run(job, host);
    }
  }

  #nextOf(host: Host): Job | undefined {
    const [[healthy], [failing]] = host.waiting;
    if (!hasRoom(host, this.#perHost)) return undefined;
    return healthy ?? (host.running + host.stalled < this.#perHost ? failing : undefined);
  }

  #run(job: Job, host: Host): void {
    let kind: keyof Load = "running";
    const count = (step: number) => {
      for (const load of [this.#load, host]) load[kind] += step;
    };
    count(1);
    for (const waiting of host.waiting) waiting.delete(job);
    this.#urgent.delete(job);
    this.#ready.delete(host);
    this.#offer(host);
    const stall = () => {
      count(-1);
      kind = "stalled";
      count(1);
      this.#advance(host);
    };
    const timer = job.canStall ? setTimeout(stall, STALL_MS) : undefined;
    void job.run().then(() => {
      clearTimeout(timer);
      count(-1);
      if (host.running + host.stalled + host.waiting[0].size + host.waiting[1].size === 0)
        this.#hosts.delete(host.name);
      this.#advance(host);
    });
  }

  #offer(host: Host): void {
    if (this.#nextOf(host)) this.#ready.add(host);
  }
}

function hasRoom({ running, stalled }: Load, limit: number): boolean {
  return running < limit && running + stalled < limit * STALLED_FACTOR;
}
