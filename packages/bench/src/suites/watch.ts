import { type ChildProcess, execFile, fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { Contender, Suite } from "../suite.ts";

const BIN = fileURLToPath(new URL("../bin.cjs", import.meta.resolve("moonfeed")));
const CONCURRENCY = 8;
/** How many items, and the bytes of each. */
const SHORT_FEED = ["5", "600"];

/** Writes its configuration for these feeds into a folder, and gives a function that refreshes them all. */
type Refresher = (folder: string, urls: string[], origin: ChildProcess) => Promise<() => Promise<unknown>>;

function configure(folder: string, urls: string[]): void {
  const settings = { concurrency: CONCURRENCY, "host-concurrency": CONCURRENCY };
  writeFileSync(join(folder, "moonfeed.json"), JSON.stringify(settings));
  writeFileSync(join(folder, "feeds.json"), JSON.stringify(urls.map((origin, n) => ({ origin, label: `feed-${n}` }))));
}

/** The folder is the program's home, and no variable such as a proxy reaches it. */
function runIn(folder: string, program: string, args: string[]): Promise<unknown> {
  return promisify(execFile)(program, args, {
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, LANG: "C.UTF-8" },
  });
}

const command: Refresher = async (folder, urls) => {
  configure(folder, urls);
  return () => runIn(folder, process.execPath, [BIN, "refresh", "--config", folder]);
};

const library: Refresher = async (folder, urls) => {
  configure(folder, urls);
  const { loadConfig, openWatcher } = await import("moonfeed/watch");
  return async () => {
    const watcher = await openWatcher(await loadConfig(folder));
    const { checks } = await watcher.refresh();
    await watcher.close();
    const fault = checks.find(({ error }) => error)?.error;
    if (fault) throw new Error(fault.message);
  };
};

/** Runs a command inside this process, whose memory is measured, until it has fetched every feed once. */
function inProcess(name: "watch" | "refresh"): Refresher {
  return async (folder, urls, origin) => {
    configure(folder, urls);
    const { runCli } = createRequire(BIN)("@moonfeed/cli") as { runCli(args: string[]): Promise<void> };
    return async () => {
      origin.send(urls.length);
      const ended = runCli([name, "--quiet", "--config", folder]);
      await once(origin, "message");
      if (name === "watch") process.emit("SIGTERM");
      await ended;
    };
  };
}

const newsboat: Refresher = async (folder, urls) => {
  writeFileSync(join(folder, "urls"), `${urls.join("\n")}\n`);
  writeFileSync(join(folder, "config"), `reload-threads ${CONCURRENCY}\n`);
  return () => runIn(folder, "newsboat", ["-u", "urls", "-C", "config", "-c", "cache.db", "-x", "reload"]);
};

/** Times the first refresh of some feeds, or a later one that finds them unchanged. */
function refreshing(
  count: number,
  pass: "first" | "unchanged",
  refresher: Refresher,
  feedSize: string[] = [],
): Contender {
  return async () => {
    const folder = mkdtempSync(join(tmpdir(), "moonfeed-bench-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    const origin = fork(new URL("../watch-origin.js", import.meta.url), feedSize);
    process.on("disconnect", () => origin.kill());
    const [port] = await once(origin, "message");
    const urls = Array.from({ length: count }, (_, n) => `http://127.0.0.1:${port}/feeds/${n}.xml`);
    const refresh = await refresher(folder, urls, origin);
    // A program that skipped feeds, or fetched unchanged ones in full, would not be doing the same work.
    const refreshAll = async (status?: number) => {
      await refresh();
      origin.send("count");
      const [answers] = await once(origin, "message");
      if (status && answers[status] !== count)
        throw new Error(`Expected ${count} of status ${status}: ${JSON.stringify(answers)}`);
      return count;
    };
    if (pass === "unchanged") {
      await refreshAll(200);
      // newsboat makes conditional requests only from its third refresh on.
      await refreshAll();
    }
    return [{ size: count, run: () => refreshAll(pass === "first" ? 200 : 304) }];
  };
}

const method = { generated: true, once: true, wallTime: true, unit: "feeds" };

/** Refreshing loopback feeds of twenty 2 KB items: the command beside newsboat, and the library's memory. */
export default [
  ...(["first", "unchanged"] as const).map((pass) => ({
    title: `1,000 feeds, ${pass}, ${CONCURRENCY} at a time`,
    ...method,
    inOtherProcess: true,
    contenders: {
      "moonfeed refresh": refreshing(1_000, pass, command),
      "newsboat -x reload": refreshing(1_000, pass, newsboat),
    },
  })),
  {
    title: "10,000 feeds in one process",
    ...method,
    contenders: {
      first: refreshing(10_000, "first", library),
      "unchanged, after the first": refreshing(10_000, "unchanged", library),
    },
  },
  {
    title: "100,000 sources of five short items, in one process",
    ...method,
    contenders: {
      "moonfeed watch": refreshing(100_000, "first", inProcess("watch"), SHORT_FEED),
      "moonfeed refresh": refreshing(100_000, "first", inProcess("refresh"), SHORT_FEED),
    },
  },
] satisfies Suite;
