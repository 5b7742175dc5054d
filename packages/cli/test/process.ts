import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const bin = join(root, "packages/cli/bin.cjs");
export const cwd = mkdtempSync(join(tmpdir(), "moonfeed-cli-"));
afterAll(() => rmSync(cwd, { recursive: true }));

/** Writes a file where the command runs, and gives its name. */
export function file(name, content) {
  writeFileSync(join(cwd, name), content);
  return name;
}

/** Runs the built command to its end. */
export function moonfeed(args, input: string | Uint8Array = "", env = process.env) {
  const options = { cwd, env, input, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], options);
  return { status, stdout, stderr };
}

/** Starts the built command, leaving its input and output to the test. */
export function start(args, stdin = "pipe") {
  const child = spawn(process.execPath, [bin, ...args], { cwd, stdio: [stdin, "pipe", "pipe"] });
  child.stdin?.on("error", () => {});
  const ended = Promise.all([once(child, "close"), text(child.stderr)]);
  return { child, result: ended.then(([[status], stderr]) => ({ status, stderr })) };
}

export const HEAD =
  '<rss version="2.0"><channel><title>T</title><link>https://example.org/</link><description>D</description>';
export const rss = (inside = "") => `${HEAD}${inside}</channel></rss>`;
export const item = (id, inside = "") => `<item><guid isPermaLink="false">${id}</guid>${inside}</item>`;
export const items = (count, inside = "") => Array.from({ length: count }, (_, n) => item(n + 1, inside)).join("");
export const jsonFeed = (keys) =>
  JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "T", items: [], ...keys });
