import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bin, cwd, file, item, moonfeed, rss } from "./process.ts";

const feed = join(cwd, file("small.xml", rss(item(1))));
const newFolder = () => mkdtempSync(join(cwd, "folder-"));

/** The URL of every script that a run loads, from its coverage report. */
function scriptsOf(args) {
  const folder = newFolder();
  const env = { NODE_V8_COVERAGE: folder };
  expect(spawnSync(process.execPath, [bin, ...args], { env }).status).toBe(0);
  return JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8")).result.map(({ url }) => url);
}

test.each(["detect", "inspect", "normalize", "parse", "validate"])(
  "%s loads no writer, no other command's packages, no ES module and little code in all",
  (command) => {
    const urls = scriptsOf([command, feed]).filter((url) => url.startsWith("file:"));
    const code = urls.map((url) => readFileSync(new URL(url), "utf8")).join("");
    expect(urls.filter((url) => url.includes("node_modules") || !url.endsWith(".cjs"))).toEqual([]);
    expect(urls.length).toBeLessThanOrEqual(6);
    expect(code.includes("]]]]><![CDATA[>"), "a writer is loaded").toBe(false);
    expect(code.length).toBeLessThan(270_000);
  },
);

test("the table of entities is loaded only for a feed that needs it, and child processes not at all", () => {
  const slowOf = (path) => scriptsOf(["inspect", path]).flatMap((url) => /entity-table|child_process/.exec(url) ?? []);
  const withEntity = join(cwd, file("entity.xml", rss("<item><title>&alpha; &#146;</title></item>")));
  expect(slowOf(feed)).toEqual([]);
  expect(slowOf(withEntity)).toEqual(["entity-table"]);
  expect(moonfeed(["inspect", withEntity]).stdout).toContain("1. α ’\n");
});

test.skipIf(process.platform === "win32")("a short answer is printed without setting up a stream", () => {
  expect(scriptsOf(["inspect", feed])).not.toContain("node:net");
});

test("each command in the help runs by its name", () => {
  const listed = moonfeed(["--help"]).stdout.split("Commands:")[1].split("Examples:")[0];
  const names = listed.match(/(?<=^ {2})(?!help)\w[\w-]*/gm);
  expect(names).toHaveLength(23);
  for (const name of names) expect(moonfeed([name, "--help"]).stdout).toContain(`Usage: moonfeed ${name} `);
});

test("a named pipe that gives a few bytes at a time is read whole", () => {
  const script = `"$0" "$1" inspect <(head -c 30 "$2"; sleep 0.3; tail -c +31 "$2")`;
  const run = spawnSync("bash", ["-c", script, process.execPath, bin, feed], { encoding: "utf8" });
  expect(run).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining("\nItems: 1\n") });
});
