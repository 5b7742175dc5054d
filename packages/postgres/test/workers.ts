import { onTestFinished, vi } from "vitest";
import { startPostgres } from "../../../scripts/postgres.js";
import { start } from "../../watch/test/command.ts";
import { configWith } from "../../watch/test/origin.ts";

export const HERE = ["--config", "."];
export const soon = (check, timeout = 45_000) => vi.waitFor(check, { timeout, interval: 50 });

/** Starts `moonfeed watch` in a folder of its own, as on another machine. */
export function startWorker(sources, settings = {}, flags = ["--quiet"]) {
  return start(configWith(sources, settings), ["watch", ...HERE, "--backfill", ...flags]);
}

/** Gives this test a server that it may stop. */
export async function ownServer() {
  const server = await startPostgres();
  onTestFinished(server.remove);
  process.env.MOONFEED_DATABASE = server.url;
  return server;
}

/** The changes that have been posted to an origin's `/hook`, as "label id". */
export function posted({ requests }) {
  const changes = requests.filter(({ path }) => path === "/hook").map(({ body }) => JSON.parse(body));
  return changes.map(({ source, item }) => `${source} ${item.id}`);
}
