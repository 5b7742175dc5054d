import { expect, test } from "vitest";
import { filesIn, MANUAL, read } from "./pages.ts";

const source = filesIn("packages/cli/src", /\.ts$/).map(read).join("\n");
const manual = MANUAL.map(read).join("\n");

test("the manual names every flag of the command", () => {
  const flags = new Set(source.match(/(?<=[oO]ption\(\s*"(?:-\w, )?)--[\w-]+/g));
  expect(flags.size).toBeGreaterThan(40);
  const named = new Set(manual.match(/--[\w-]+/g));
  expect([...flags].filter((flag) => !named.has(flag))).toEqual([]);
});
