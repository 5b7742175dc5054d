import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Sqlite from "libsql";
import { inject } from "vitest";

/** Whether this run of the tests has its stores in SQLite files. `pnpm test:postgres` has them on a server. */
export const IS_SQLITE = inject("database") === undefined;

/** Runs statements on the test's store: in a folder, or in its schema on a server. */
export function execute(folder, sql) {
  if (process.env.MOONFEED_DATABASE) return void onServer(sql);
  const database = new Sqlite(join(folder, "moonfeed.db"));
  database.exec(sql);
  database.close();
}

/** A query's first row. It takes a process of its own, since libsql keeps a file open after a query. */
export function select(folder, sql) {
  if (process.env.MOONFEED_DATABASE) return onServer(sql);
  const script = `const [, path, sql] = process.argv;
    console.log(JSON.stringify(new (require("libsql"))(path).prepare(sql).raw().all()[0]))`;
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, ["-e", script, join(folder, "moonfeed.db"), sql], { cwd }));
}

function onServer(sql) {
  const script = `const pg = require("pg"), url = process.env.MOONFEED_DATABASE;
    pg.types.setTypeParser(pg.types.builtins.INT8, Number);
    const options = "-c search_path=" + (new URL(url).searchParams.get("schema") ?? "moonfeed");
    const pool = new pg.Pool({ connectionString: url, options, allowExitOnIdle: true });
    pool.query({ text: process.argv[1], rowMode: "array" }).then(({ rows }) => console.log(JSON.stringify(rows?.[0] ?? null)))`;
  const cwd = fileURLToPath(new URL("../../postgres", import.meta.url));
  return JSON.parse(execFileSync(process.execPath, ["-e", script, sql], { cwd }));
}
