import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";

test("the types let a change read what was parsed and set what a writer takes", () => {
  const args = [createRequire(import.meta.url).resolve("typescript/bin/tsc"), "-p", join(import.meta.dirname, "types")];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});
