import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { bin } from "./process.ts";

test("inspect loads no writer, no other command's packages and little code in all", () => {
  const folder = mkdtempSync(join(tmpdir(), "moonfeed-startup-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // The coverage report names every script that was loaded.
  const output = execFileSync(process.execPath, [bin, "inspect", "-"], {
    env: { NODE_V8_COVERAGE: folder },
    input: '<rss version="2.0"><channel><title>Small</title></channel></rss>',
    encoding: "utf8",
  });
  expect(output).toContain("Title: Small");
  const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
  const urls = result.map(({ url }) => url).filter((url) => url.startsWith("file:"));
  const code = urls.map((url) => readFileSync(new URL(url), "utf8")).join("");
  expect(urls.filter((url) => url.includes("node_modules"))).toEqual([]);
  expect(code.includes("<?xml version="), "a writer is loaded").toBe(false);
  expect(code.length).toBeLessThan(230_000);
});
