import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { FeedError } from "@moonfeed/model";
import {
  type Compilable,
  DummyDriver,
  type Generated,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import Sqlite from "libsql";
import { MIGRATIONS } from "./migrations.ts";

/** "MOON", which tells a store from any other SQLite file. */
const APPLICATION_ID = 0x4d4f4f4e;
const BUSY_TIMEOUT_MS = 30_000;

/** The tables as the last migration leaves them. Times are in milliseconds since 1970. */
export interface Tables {
  sources: {
    id: Generated<number>;
    label: string;
    /** A `SourceState` as JSON; `null` before the first check. */
    state: string | null;
    asked_at: number | null;
    /** When a process that delivers changes last watched it. */
    followed_at: number | null;
    /** The presence of the process that is checking it. */
    checker: string | null;
    /** The presence of the process that is delivering its changes. */
    deliverer: string | null;
  };
  /** `channel` and `seen` are JSON; `items` has a line of JSON for each item, in the order that they are served in. */
  contents: { source_id: number; channel: string; seen: string; items: string };
  /** `taken_by` is a JSON list of the targets that have the change already. */
  changes: {
    id: Generated<number>;
    source_id: number;
    kind: "added" | "updated";
    taken_by: Generated<string>;
    item: string;
  };
}

/** The values of a query's named parameters. */
type Bindings = Record<string, string | number | null>;

/**
 * An open store file, at the current version.
 *
 * Kysely builds and types each query once, and libsql runs it synchronously. So a transaction cannot be left open
 * across an `await`, where it would hold up every other process.
 */
export class Database {
  readonly build = new Kysely<Tables>({
    dialect: {
      createAdapter: () => new SqliteAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new SqliteIntrospector(db),
      createQueryCompiler: () => new SqliteQueryCompiler(),
    },
  });
  readonly #sqlite: Sqlite.Database;
  readonly #path: string;
  #isOpen = true;

  constructor(path: string) {
    this.#path = path;
    this.#sqlite = this.guard(() => {
      createPrivately(path);
      return new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
    });
    try {
      this.guard(() => this.#upgrade());
    } catch (error) {
      this.#sqlite.close();
      throw error;
    }
  }

  /** Prepares a query that gives rows. */
  rows<Row>(query: Compilable<Row>): (bindings: Bindings) => Row[] {
    return this.#prepare(query, (statement, bindings) => statement.all(bindings) as Row[]);
  }

  /** Prepares a statement, which gives how many rows it changed. */
  statement(query: Compilable): (bindings: Bindings) => number {
    return this.#prepare(query, (statement, bindings) => statement.run(bindings).changes);
  }

  /** Does all of the work or none of it. The write lock is taken first, so that what was read still holds. */
  transaction<Result>(work: () => Result): Result {
    return this.guard(() => {
      this.#sqlite.exec("begin immediate");
      try {
        const result = work();
        this.#sqlite.exec("commit");
        return result;
      } finally {
        // After some faults, such as a full disk, SQLite has rolled back by itself.
        if (this.#sqlite.inTransaction) this.#sqlite.exec("rollback");
      }
    });
  }

  /** Reports the faults of SQLite and of the file system as the store's. */
  guard<Result>(work: () => Result): Result {
    try {
      if (!this.#isOpen) throw new Error("it has been closed");
      return work();
    } catch (cause) {
      if (cause instanceof FeedError) throw cause;
      const message = `The store ${this.#path} cannot be used: ${(cause as Error).message}`;
      throw new FeedError("StoreUnusable", message, { cause });
    }
  }

  close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    try {
      // libsql closes the file only once its statements are collected. This leaves the one file whole, to be copied.
      this.#sqlite.exec("pragma busy_timeout = 0; pragma wal_checkpoint(truncate)");
    } finally {
      this.#sqlite.close();
    }
  }

  #prepare<Result>(query: Compilable, use: (statement: Sqlite.Statement, bindings: Bindings) => Result) {
    let statement: Sqlite.Statement | undefined;
    return (bindings: Bindings) =>
      this.guard(() => {
        statement ??= this.#sqlite.prepare(query.compile().sql);
        return use(statement, bindings);
      });
  }

  #upgrade(): void {
    if (this.#version() < MIGRATIONS.length) {
      this.transaction(() => {
        // Another process may have got here first.
        for (const migration of MIGRATIONS.slice(this.#version())) {
          for (const step of migration(this.build.schema)) this.#sqlite.exec(step.compile().sql);
        }
        this.#sqlite.exec(`pragma application_id = ${APPLICATION_ID}; pragma user_version = ${MIGRATIONS.length}`);
      });
    }
    this.#useWriteAheadLog();
    // With a log, this survives any kill. A power cut may undo the last commits, whole, and they are then done again.
    this.#sqlite.exec("pragma synchronous = normal");
  }

  /** SQLite does not wait for a lock when it changes the journal's mode, so two first runs can collide here. */
  #useWriteAheadLog(): void {
    for (const deadline = Date.now() + BUSY_TIMEOUT_MS; ; ) {
      try {
        this.#sqlite.exec("pragma journal_mode = wal");
        return;
      } catch (error) {
        if ((error as { code?: string }).code !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      }
    }
  }

  #version(): number {
    const query = "select * from pragma_user_version, pragma_application_id, pragma_schema_version";
    const [[version, application, schema]] = this.#sqlite.prepare(query).raw().all() as [[number, number, number]];
    if (version > MIGRATIONS.length) {
      const versions = `its format is ${version}, and this one reads up to ${MIGRATIONS.length}`;
      const message = `The store ${this.#path} is from a newer version of MoonFeed (${versions}). It was left untouched.`;
      throw new FeedError("StoreTooNew", message);
    }
    if (schema > 0 && application !== APPLICATION_ID) throw new Error("it is another program's database");
    return version;
  }
}

/** A store holds private feeds' items and moved addresses. SQLite gives its log files the mode of this one. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // An existing file must not be opened: closing it would drop the locks that this process has on it.
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}
