import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, truncateSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { bin, cwd, file, HEAD, item, items, moonfeed, rss, start } from "./process.ts";

const body = `<description>${"word ".repeat(200)}</description>`;
const large = file("large.xml", rss(items(5000, body)));

test("large output reaches a slow reader whole", async () => {
  const { child, result } = start(["normalize", large]);
  await once(child.stdout, "readable");
  await sleep(200);
  expect(JSON.parse(await text(child.stdout)).items).toHaveLength(5000);
  expect(await result).toEqual({ status: 0, stderr: "" });
});

test.each(["normalize", "parse", "parse --ndjson", "inspect --limit 5000"])("%s | head is no error", (command) => {
  const script = `set -o pipefail; "$0" "$1" ${command} ${large} | head -n 1`;
  const run = spawnSync("bash", ["-c", script, process.execPath, bin], { cwd, encoding: "utf8" });
  expect(run).toMatchObject({ status: 0, stderr: "", stdout: expect.stringMatching(/^.+\n$/) });
});

test("validate keeps its verdict when nobody reads the list", async () => {
  const warned = file("warned.xml", rss(item(1, "<pubDate>soon</pubDate>")));
  const { child, result } = start(["validate", warned, warned, file("bad.xml", rss("&"))]);
  child.stdout.destroy();
  expect(await result).toEqual({ status: 1, stderr: "" });
});

test.runIf(existsSync("/dev/full"))("a full disk is a failure", () => {
  const { status, stderr } = spawnSync(process.execPath, [bin, "parse", large], {
    cwd,
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
  });
  expect([status, String(stderr)]).toEqual([2, "moonfeed: <stdout>: ENOSPC: no space left on device\n"]);
});

test("an input past the size limit is refused, with the way to read it", () => {
  truncateSync(join(cwd, file("huge.xml", HEAD)), 129 * 2 ** 20);
  const { status, stderr } = moonfeed(["inspect", "huge.xml"]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^moonfeed: huge.xml: LimitExceeded: .*--ndjson.*\n$/);
});

test("--ndjson prints an item before the input ends, and stops at --limit", async () => {
  const { child, result } = start(["parse", "--ndjson", "--limit", "2", "-"]);
  child.stdin.write(HEAD + item("first"));
  expect(JSON.parse((await once(child.stdout, "data"))[0]).id).toBe("first");
  child.stdin.write(items(3));
  expect(await result).toEqual({ status: 0, stderr: "" });
});

test("--ndjson stops reading while its output is not read", async () => {
  const { child, result } = start(["parse", "--ndjson", "-"]);
  child.stdin.end(rss(items(5000, body)));
  await once(child.stdout, "readable");
  await sleep(1000);
  expect(child.stdin.writableFinished).toBe(false);
  expect((await text(child.stdout)).match(/\n/g)).toHaveLength(5000);
  expect(await result).toEqual({ status: 0, stderr: "" });
});

test("--ndjson exits 2 when the source fails half way", async () => {
  const server = createServer({ pauseOnConnect: true }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const sender = connect((server.address() as AddressInfo).port, "127.0.0.1");
  const [socket] = await once(server, "connection");
  const { child, result } = start(["parse", "--ndjson", "-"], socket);
  socket.destroy();
  server.close();
  sender.write(HEAD + item("first"));
  expect(JSON.parse((await once(child.stdout, "data"))[0]).id).toBe("first");
  sender.resetAndDestroy();
  expect(await result).toEqual({ status: 2, stderr: "moonfeed: <stdin>: ECONNRESET: connection reset by peer\n" });
});
