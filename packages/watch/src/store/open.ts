import { join } from "node:path";
import { readAddress } from "../config/database.ts";
import type { WatchSettings } from "../config/types.ts";
import { connectPostgres } from "./postgres/connect.ts";
import { connectSqlite } from "./sqlite/connect.ts";
import { Store } from "./store.ts";

/** The store of these settings, or the one in a folder. Its first use makes it if need be, and may throw `StoreTooNew` or `StoreUnusable`. */
export function openStore(where: string | Pick<WatchSettings, "store" | "database">): Store {
  const { store, database } = typeof where === "string" ? { store: where, database: undefined } : where;
  if (database) {
    const address = readAddress(database);
    return new Store(address.name, () => connectPostgres(address));
  }
  const path = join(store, "moonfeed.db");
  return new Store(path, () => connectSqlite(path));
}
