import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { MANUAL, proseOf, READMES, ROOT, read } from "./pages.ts";

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const counts = new Map();
  return Array.from(proseOf(page).matchAll(/^#+ (.+)/gm), ([, heading]) => {
    const anchor = heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-");
    const count = counts.get(anchor) ?? 0;
    counts.set(anchor, count + 1);
    return count === 0 ? anchor : `${anchor}-${count}`;
  });
}

const linksOf = (page) =>
  Array.from(proseOf(page).matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]*))?\)/g), ([written, path, anchor]) => ({
    written,
    target: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

test.each([...MANUAL, ...READMES])("every link in %s leads to a file and a heading", (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ written }) => written)).toEqual([]);
});

test("the README links to every page", () => {
  const linked = new Set(linksOf("README.md").map(({ target }) => target));
  expect(MANUAL.slice(1).filter((page) => !linked.has(page))).toEqual([]);
});

test("the README's first screen has the commands to run and to test", () => {
  const firstScreen = read("README.md").split("\n").slice(0, 40).join("\n");
  expect(firstScreen).toContain("npx -y pnpm@10.34.9 -s moonfeed inspect fixtures/rss/full.xml\n");
  expect(firstScreen).toContain("npx -y pnpm@10.34.9 test\n");
});
