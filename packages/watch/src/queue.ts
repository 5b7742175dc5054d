/** Some work, which must not reject. Nothing but this function is held while it waits, for thousands may. */
export type Job = () => Promise<unknown>;

interface Host {
  running: number;
  waiting: Set<Job>;
}

/** Bounds how many checks run at once, overall and for each host. Hosts take turns, so a slow one holds up no other. */
export class CheckQueue {
  readonly #perHost: number;
  #free: number;
  readonly #hosts = new Map<string, Host>();
  /** The hosts that have work waiting and room for it. */
  readonly #ready = new Set<Host>();
  readonly #urgent = new Map<Job, Host>();

  constructor(overall: number, perHost: number) {
    this.#free = overall;
    this.#perHost = perHost;
  }

  /** Runs a job when there is room. An urgent one goes ahead of all that are not. */
  add(hostName: string, job: Job, isUrgent = false): void {
    const host = this.#hosts.get(hostName) ?? { running: 0, waiting: new Set() };
    this.#hosts.set(hostName, host);
    host.waiting.add(job);
    if (isUrgent) this.#urgent.set(job, host);
    this.#advance(host);
  }

  #advance(changed: Host): void {
    this.#offer(changed);
    for (const [job, host] of this.#urgent) {
      if (this.#free === 0) return;
      if (this.#ready.has(host)) this.#run(job, host);
    }
    for (const host of this.#ready) {
      if (this.#free === 0) return;
      const [job] = host.waiting;
      if (job) this.#run(job, host);
    }
  }

  #run(job: Job, host: Host): void {
    this.#free--;
    host.running++;
    host.waiting.delete(job);
    this.#urgent.delete(job);
    this.#ready.delete(host);
    this.#offer(host);
    void job().then(() => {
      this.#free++;
      host.running--;
      this.#advance(host);
    });
  }

  #offer(host: Host): void {
    if (host.waiting.size > 0 && host.running < this.#perHost) this.#ready.add(host);
  }
}
