interface Host {
  running: number;
  waiting: Set<Turn>;
}

/** A place in the queue. */
export interface Turn {
  /** Moves it ahead of all that are not hurried, for somebody is waiting. */
  hurry(): void;
  /** Settles when the work may begin. */
  granted: Promise<void>;
  /** Gives the place up, once the work is done. */
  release(): void;
}

/** Bounds how many checks run at once, overall and for each host. Hosts take turns, so a slow one holds up no other. */
export class CheckQueue {
  readonly #perHost: number;
  #free: number;
  readonly #hosts = new Map<string, Host>();
  /** The hosts that have work waiting and room for it. */
  readonly #ready = new Set<Host>();
  readonly #hurried = new Map<Turn, Host>();
  readonly #grants = new WeakMap<Turn, () => void>();

  constructor(overall: number, perHost: number) {
    this.#free = overall;
    this.#perHost = perHost;
  }

  join(hostName: string): Turn {
    const host = this.#hosts.get(hostName) ?? { running: 0, waiting: new Set() };
    this.#hosts.set(hostName, host);
    let grant = () => {};
    const turn: Turn = {
      granted: new Promise((resolve) => {
        grant = resolve;
      }),
      hurry: () => {
        if (host.waiting.has(turn)) this.#hurried.set(turn, host);
      },
      release: () => {
        host.running--;
        this.#free++;
        this.#advance(host);
      },
    };
    this.#grants.set(turn, grant);
    host.waiting.add(turn);
    this.#advance(host);
    return turn;
  }

  #advance(changed: Host): void {
    this.#offer(changed);
    for (const [turn, host] of this.#hurried) {
      if (this.#free === 0) return;
      if (this.#ready.has(host)) this.#grant(turn, host);
    }
    for (const host of this.#ready) {
      if (this.#free === 0) return;
      const [turn] = host.waiting;
      if (turn) this.#grant(turn, host);
    }
  }

  #grant(turn: Turn, host: Host): void {
    this.#free--;
    host.running++;
    host.waiting.delete(turn);
    this.#hurried.delete(turn);
    this.#ready.delete(host);
    this.#offer(host);
    this.#grants.get(turn)?.();
  }

  #offer(host: Host): void {
    if (host.waiting.size > 0 && host.running < this.#perHost) this.#ready.add(host);
  }
}
