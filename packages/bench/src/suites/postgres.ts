import { fork, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { COMMON_WORD, ITEMS, RARE_WORD } from "../filled-store.ts";
import type { Comparison, Contender, Suite } from "../suite.ts";
import { pageOf } from "./pages.ts";

const BIN = fileURLToPath(new URL("../bin.cjs", import.meta.resolve("moonfeed")));
/** `node scripts/postgres.js pnpm bench ...` starts a server for the run, and sets this. */
const SERVER = process.env.TEST_DATABASE;
/** All feeds are on one host here, which stands for many. */
const SETTINGS = { concurrency: 16, "host-concurrency": 1000 };
const DUE = 1000;
const SEARCHED = 1000;

/** How many items a feed has, the bytes of each, and the milliseconds until it is sent. */
type Feeds = [items: number, bytes: number, delayMs: number];

async function prepare(feeds: Feeds) {
  const folder = mkdtempSync(join(tmpdir(), "moonfeed-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const origin = fork(new URL("../watch-origin.js", import.meta.url), feeds.map(String));
  process.on("disconnect", () => origin.kill());
  const [port] = await once(origin, "message");
  const schema = `bench_${randomBytes(6).toString("hex")}`;
  return { folder, origin, schema, database: `${SERVER}?schema=${schema}`, base: `http://127.0.0.1:${port}` };
}

/** Times `moonfeed watch` from its first feed to its last. With `posts`, to the last item's post to a webhook. */
function watching(
  store: "sqlite" | "postgres",
  workers: number,
  count: number,
  feeds: Feeds,
  posts = false,
): Contender {
  return async () => {
    const { folder, origin, database, base } = await prepare(feeds);
    const sources = Array.from({ length: count }, (_, n) => ({ origin: `${base}/feeds/${n}.xml`, label: `feed-${n}` }));
    writeFileSync(join(folder, "feeds.json"), JSON.stringify(sources));
    writeFileSync(
      join(folder, "moonfeed.json"),
      JSON.stringify({ ...SETTINGS, ...(store === "postgres" && { database }) }),
    );
    const args = [BIN, "watch", "--quiet", "--config", folder, ...(posts ? ["--backfill", "--webhook", base] : [])];
    const answered = (total: number) => origin.send(total) && once(origin, "message");
    const first = answered(1);
    for (let started = 0; started < workers; started++) {
      const worker = spawn(process.execPath, args, { env: { HOME: folder }, stdio: "inherit" });
      process.on("disconnect", () => worker.kill());
    }
    await first;
    const run = async () => {
      await answered(count * (posts ? 1 + feeds[0] : 1));
      return count;
    };
    return [{ size: count, run }];
  };
}

/** Times a running watcher as it finds and checks the few sources that fall due, among many subscriptions that do not. */
function finding(total: number): Contender {
  return async () => {
    const { folder, schema, database, base } = await prepare([1, 600, 0]);
    const { loadSettings, openWatcher, sourceFromUrl } = await import("moonfeed/watch");
    const { Pool } = await import("pg");
    const db = new Pool({ connectionString: database, options: `-c search_path=${schema}`, allowExitOnIdle: true });
    const config = { ...(await loadSettings(folder, { database })), hostConcurrency: 1000, sources: [] };
    const source = (label: string) =>
      sourceFromUrl(`${base}/1`, { label, allowPrivate: true, intervalSeconds: 86_400 });
    const seed = await openWatcher(config);
    await seed.add(source("seed"));
    await seed.refresh();
    await seed.close();
    // Copies of one checked source, which fall due in turn over an hour, half a day from now.
    await db.query(`insert into sources (label, definition, schedule_key, state, next_check_at)
      select 's' || n, replace(definition, '"seed"', '"s' || n || '"'), schedule_key, state,
        next_check_at + 43200000 + n * 3600000.0 / ${total}
      from sources, generate_series(1, ${total}) as n; analyze sources`);

    const checks = new EventEmitter();
    let left = 1;
    const watcher = await openWatcher(config, { onCheck: () => --left === 0 && checks.emit("done") });
    process.on("disconnect", () => void watcher.close());
    await watcher.add(source("last"));
    watcher.start();
    await once(checks, "done");
    const run = async () => {
      left = DUE;
      const labels = Array.from({ length: DUE }, (_, n) => `s${1 + n * (total / DUE)}`);
      const unchecked = "(state::jsonb || '{\"checkedAt\": null}')::text";
      await db.query(`update sources set state = ${unchecked}, next_check_at = $1 where label = any($2)`, [
        Date.now(),
        labels,
      ]);
      await once(checks, "done");
      return DUE;
    };
    await run();
    await sleep(1000);
    return Array.from({ length: 5 }, () => ({ size: DUE, run }));
  };
}

function search(what: string, query: string): Comparison {
  const path = () => `/read?q=${query}`;
  return {
    title: `A search of ${(SEARCHED * ITEMS).toLocaleString("en")} items for ${what}`,
    generated: true,
    wallTime: true,
    unit: "requests",
    contenders: { PostgreSQL: pageOf(SEARCHED, path, SERVER), SQLite: pageOf(SEARCHED, path) },
  };
}

const method = { generated: true, once: true, wallTime: true, unit: "feeds" };
const beside = (count: number, feeds: Feeds, posts?: boolean) => ({
  PostgreSQL: watching("postgres", 1, count, feeds, posts),
  SQLite: watching("sqlite", 1, count, feeds, posts),
});

/** The watcher on PostgreSQL, which shares this machine with it. With no server, the suite is empty. */
export default (SERVER
  ? [
      {
        title: "One worker, 3,000 changed feeds of twenty 2 KB items",
        ...method,
        inOtherProcess: true,
        contenders: beside(3000, [20, 2000, 0]),
      },
      {
        title: "One worker, 2,000 feeds of one new item, each posted to a webhook",
        ...method,
        inOtherProcess: true,
        contenders: beside(2000, [1, 2000, 0], true),
      },
      {
        title: "1,000 short feeds that each take half a second to answer",
        ...method,
        inOtherProcess: true,
        contenders: {
          "three workers": watching("postgres", 3, 1000, [5, 600, 500]),
          "one worker": watching("postgres", 1, 1000, [5, 600, 500]),
        },
      },
      {
        title: "Finding and checking 1,000 unchanged feeds that fall due",
        ...method,
        contenders: { "among a million sources": finding(1_000_000), "among 10,000": finding(10_000) },
      },
      search("a rare word", RARE_WORD),
      search("a common word", COMMON_WORD),
      search("two common words", `${COMMON_WORD}+ke`),
    ]
  : []) satisfies Suite;
