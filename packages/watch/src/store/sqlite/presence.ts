import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type Sqlite from "libsql";
import type { Presence } from "../store.ts";
import { isBusy } from "./file.ts";

const NAME = /^[\da-f-]{36}$/;
/** A file that is younger than this may be one that its maker has not locked yet. */
const SETTLED_MS = 60_000;

/**
 * Tells whether the process that has marked a row is still running.
 *
 * Each open store keeps a file of its own locked, and writes that file's name into the rows that it works on. The
 * system drops the lock when the process ends, however it ends. So a mark needs no clock: a slow process keeps it, and
 * a killed one's is free at once. Process ids would not do, for containers share a store but not their ids.
 */
export class FilePresence implements Presence {
  readonly name: string = randomUUID();
  readonly #folder: string;
  readonly #Database: typeof Sqlite;
  readonly #lock: Sqlite.Database;

  constructor(Database: typeof Sqlite, folder: string) {
    this.#Database = Database;
    this.#folder = folder;
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(folder)) {
      const made = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (!NAME.test(name) || Date.now() - made < SETTLED_MS) continue;
      if (!this.isRunning(name)) rmSync(join(folder, name), { force: true });
    }
    this.#lock = new Database(join(folder, this.name), { timeout: 5000 });
    this.#lock.exec("pragma journal_mode = memory; begin exclusive");
  }

  isRunning(name: string): boolean {
    if (name === this.name) return true;
    const path = join(this.#folder, name);
    if (!NAME.test(name) || !existsSync(path)) return false;
    const probe = new this.#Database(path);
    try {
      probe.exec("pragma user_version");
      return false;
    } catch (error) {
      return isBusy(error);
    } finally {
      probe.close();
    }
  }

  close(): void {
    this.#lock.exec("rollback");
    this.#lock.close();
    rmSync(join(this.#folder, this.name), { force: true });
  }
}
