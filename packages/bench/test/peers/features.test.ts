import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FEATURES } from "./features.ts";
import { LIBRARIES } from "./libraries.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the README's table of features is what the libraries do", async () => {
  const { dependencies } = JSON.parse(read("../../package.json"));
  const names = Object.keys(LIBRARIES).map((name) => [name, dependencies[name]].join(" ").trim());
  const rows = [["", ...names]];
  for (const [feature, check] of Object.entries(FEATURES)) {
    rows.push([feature, ...(await Promise.all(Object.values(LIBRARIES).map(check)))]);
  }

  const [table] = /^\| +\| MoonFeed.*\n(?:\|.*\n)+/m.exec(read("../../../../README.md"));
  const [head, , ...body] = table.trim().split("\n");
  const cellsOf = (line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim());
  expect([head, ...body].map(cellsOf)).toEqual(rows);
});
