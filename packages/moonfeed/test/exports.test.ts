import { expect, test } from "vitest";
import { MANUAL, PACKAGES, READMES, read } from "./manual/pages.ts";

const code = [...MANUAL, ...READMES].flatMap((page) => read(page).match(/```.*?```|`[^`\n]+`/gs) ?? []);
const documented = new Set(code.join(" ").match(/\w+/g));

const entries = PACKAGES.flatMap((folder) => {
  const { name, exports = {} } = JSON.parse(read(`${folder}/package.json`));
  return Object.keys(exports)
    .filter((path) => path !== "./internal" && path !== "./package.json")
    .map((path) => name + path.slice(1));
});

test.each(entries)("%s exports only functions and values that the manual names", async (entry) => {
  expect(Object.keys(await import(entry)).filter((name) => !documented.has(name))).toEqual([]);
});
