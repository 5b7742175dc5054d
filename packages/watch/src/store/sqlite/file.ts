import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import type { SqliteDatabase, SqliteStatement } from "kysely";
import type Sqlite from "libsql";
import { LRUCache } from "lru-cache";

const BUSY_TIMEOUT_MS = 30_000;
const MAX_LOG_BYTES = 16 * 1024 * 1024;
const COMMITS_PER_FLUSH = 32;
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** A libsql connection for Kysely's SQLite dialect, which keeps clear of the faults of libsql and of its SQLite. */
export class SqliteFile implements SqliteDatabase {
  readonly #open: () => Sqlite.Database;
  readonly #sqlite: Sqlite.Database;
  readonly #path: string;
  /** libsql frees a statement only when it is collected, so one for each query would fill the memory. */
  readonly #statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: (sql) => this.#compile(sql) });
  #hasLog = false;
  #commits = 0;

  constructor(Database: typeof Sqlite, path: string) {
    createPrivately(path);
    this.#path = path;
    this.#open = () => new Database(path, { timeout: BUSY_TIMEOUT_MS });
    this.#sqlite = this.#open();
    // With a log, `normal` survives any kill. A power cut may undo the last commits, whole, which are then done again.
    this.#sqlite.exec("pragma synchronous = normal");
    this.#sqlite.exec(`pragma wal_autocheckpoint = 0; pragma journal_size_limit = ${MAX_LOG_BYTES}`);
  }

  get inTransaction(): boolean {
    return this.#sqlite.inTransaction;
  }

  prepare(sql: string): SqliteStatement {
    return this.#statements.memo(sql);
  }

  /** SQLite does not wait for a lock when it changes the journal's mode, so two first runs can collide here. */
  useLog(): void {
    for (const deadline = performance.now() + BUSY_TIMEOUT_MS; !this.#hasLog; ) {
      try {
        this.#sqlite.exec("pragma journal_mode = wal");
        this.#hasLog = true;
      } catch (error) {
        if (!isBusy(error) || performance.now() > deadline) throw error;
      }
    }
  }

  close(): void {
    try {
      if (!this.#hasLog) return;
      this.#checkpoint();
      // libsql closes the file only once its statements are collected. The last to leave takes the log away here.
      this.#sqlite.exec("pragma busy_timeout = 0; pragma journal_mode = delete");
    } catch (error) {
      if (!isBusy(error)) throw error;
    } finally {
      this.#sqlite.close();
    }
  }

  #compile(query: string): SqliteStatement {
    // A transaction takes the write lock first, so that what it has read still holds when it writes. No row needs its own.
    const sql = query.replaceAll(" for update", "");
    const statement = this.#sqlite.prepare(sql === "begin" ? "begin immediate" : sql);
    const run = (parameters: readonly unknown[]) => {
      const result = statement.run(parameters);
      if (sql === "commit") this.#afterCommit();
      return result;
    };
    const all = sql.startsWith("select ") ? this.#reader(sql, statement) : () => [];
    return { reader: sql.startsWith("select "), run, all, iterate: (parameters) => all(parameters).values() };
  }

  /** libsql ends the process on a text that is not UTF-8. So all texts are read as bytes, and decoded here. */
  #reader(sql: string, statement: Sqlite.Statement): SqliteStatement["all"] {
    const names = statement.columns().map(({ name }) => name);
    const columns = names.map((name) => `iif(typeof("${name}") = 'text', cast("${name}" as blob), "${name}")`);
    const asBytes = this.#sqlite.prepare(`select ${columns.join(", ")} from (${sql})`).raw();
    return (parameters) =>
      (asBytes.all(parameters) as unknown[][]).map((values) => {
        const row: Record<string, unknown> = {};
        for (const [index, name] of names.entries()) {
          const value = values[index];
          row[name] = value !== null && typeof value === "object" ? utf8.decode(value as ArrayBuffer) : value;
        }
        return row;
      });
  }

  #afterCommit(): void {
    if (this.#logBytes() > MAX_LOG_BYTES) this.#checkpoint();
    else if (++this.#commits % COMMITS_PER_FLUSH === 0) void this.#flushLog().catch(() => {});
  }

  /** A checkpoint waits until the log is on the disk. This gets most of it there earlier, while nothing waits. */
  async #flushLog(): Promise<void> {
    // SQLite has no locks on this file, so closing it drops none.
    const log = await open(`${this.#path}-wal`, "r+");
    await log.datasync().finally(() => log.close());
  }

  #logBytes(): number {
    return statSync(`${this.#path}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  }

  /**
   * Before SQLite 3.51.3, a checkpoint that starts while another connection resets the log can lose a transaction
   * (sqlite.org/wal.html, "The WAL-Reset Bug"). So SQLite makes none by itself, and this one runs while we hold the
   * write lock, where nobody can reset the log. It takes a second connection, as none can checkpoint in a transaction.
   */
  #checkpoint(): void {
    const second = this.#open();
    try {
      this.#sqlite.exec("begin immediate");
      second.exec("pragma wal_checkpoint(passive)");
    } finally {
      if (this.#sqlite.inTransaction) this.#sqlite.exec("rollback");
      second.close();
    }
  }
}

/** Whether an error says that another connection has a lock. */
export function isBusy(error: unknown): boolean {
  return (error as { code?: string }).code === "SQLITE_BUSY";
}

/** A store holds private feeds' items and addresses. SQLite gives its log files the mode of this one. */
function createPrivately(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    // An existing file must not be opened: closing it would drop the locks that this process has on it.
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}
