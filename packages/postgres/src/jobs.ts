import { hash } from "node:crypto";
import type PgBoss from "pg-boss";

/** A job that is not done in this time goes to another worker. If the first is still at it, the second finds the source locked. */
const EXPIRY_SECONDS = 12;
const MAINTENANCE_SECONDS = 3;
/** A worker opens its queues again each hour. One that nobody has opened in this time belongs to an old configuration. */
const UNUSED_MS = 3 * 3_600_000;
const QUEUE = { expireInSeconds: EXPIRY_SECONDS, retryLimit: 2 ** 30 };

/** Runs a statement. */
export type Execute = (text: string, values?: unknown[]) => Promise<{ rows: object[] }>;

/** Jobs that each stand for a source, and are deleted when they are done. */
export interface JobQueue {
  /** Adds a job for each of these that has none. */
  offer(labels: string[]): Promise<void>;
  /** Takes jobs that no other worker has. */
  take(count: number): Promise<string[]>;
  finish(labels: string[]): Promise<void>;
}

/** pg-boss, with its tables beside the store's. */
export class Jobs {
  readonly #execute: Execute;
  readonly #schema: string;
  #boss: Promise<PgBoss> | undefined;

  constructor(execute: Execute, schema: string) {
    this.#execute = execute;
    this.#schema = schema;
  }

  /** Opens a queue, which is made if need be. Call it again at least once an hour. */
  async open(name: string): Promise<JobQueue> {
    const boss = await this.#start();
    await boss.createQueue(name, { name, ...QUEUE });
    await boss.updateQueue(name, { name, ...QUEUE });
    // It fails if another worker is doing the same.
    await this.#deleteUnused(boss, name).catch(() => {});
    return {
      offer: async (labels) => {
        if (labels.length === 0) return;
        // Two workers that add the same jobs in another order would deadlock.
        await boss.insert(labels.toSorted().map((label) => ({ id: idOf(label), name, data: { label } })));
      },
      take: async (batchSize) => {
        // `fetch` swallows every error, and a database that is away would pass for an empty queue.
        let statement: Promise<unknown> | undefined;
        const executeSql: Execute = (...query) => {
          const result = this.#execute(...query);
          statement = result;
          return result;
        };
        const jobs = await boss.fetch<{ label: string }>(name, { batchSize, priority: false, db: { executeSql } });
        await statement;
        return jobs.map(({ data }) => data.label);
      },
      finish: async (labels) => {
        if (labels.length > 0) await boss.deleteJob(name, labels.map(idOf));
      },
    };
  }

  async close(): Promise<void> {
    await (await this.#boss?.catch(() => undefined))?.stop({ graceful: false });
  }

  #start(): Promise<PgBoss> {
    // pg-boss knows that another worker has just made its tables only if the server says so in English.
    this.#boss ??= this.#load().catch(() => this.#load());
    this.#boss.catch(() => {
      this.#boss = undefined;
    });
    return this.#boss;
  }

  async #load(): Promise<PgBoss> {
    const { default: Boss } = await import("pg-boss");
    const db = { executeSql: this.#execute };
    const boss = new Boss({
      db,
      schema: this.#schema,
      schedule: false,
      maintenanceIntervalSeconds: MAINTENANCE_SECONDS,
    });
    // Its upkeep is tried again in a few seconds, and the store's own queries report a database that is away.
    boss.on("error", () => {});
    return boss.start();
  }

  async #deleteUnused(boss: PgBoss, justOpened: string): Promise<void> {
    const queues = await boss.getQueues();
    const now = Number(queues.find(({ name }) => name === justOpened)?.updatedOn);
    for (const { name } of queues.filter(({ updatedOn }) => now - Number(updatedOn) > UNUSED_MS)) {
      // `purgeQueue` would leave the jobs of a worker that was killed.
      await this.#execute(`delete from ${this.#schema}.job where name = $1`, [name]);
      await boss.deleteQueue(name);
    }
  }
}

/** A source's job always has the same id, so a queue cannot hold two. */
function idOf(label: string): string {
  return hash("sha256", label).slice(0, 32);
}
