import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));

export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The files below a folder whose names match, as paths from the root. */
export const filesIn = (folder, pattern) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

export const PACKAGES = readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`);

export const MANUAL = ["README.md", ...filesIn("docs", /\.md$/)];

export const READMES = ["examples", ...PACKAGES]
  .map((folder) => `${folder}/README.md`)
  .filter((path) => existsSync(join(ROOT, path)));

const FENCE = /^( *)```(\w*)\n(.*?)^\1```$/gms;

/** A page's code blocks, each with the line of its opening fence. */
export function blocksOf(page) {
  const text = read(page);
  return Array.from(text.matchAll(FENCE), ({ 2: language, 3: code, index }) => ({
    page,
    line: text.slice(0, index).split("\n").length,
    language,
    code,
  }));
}

export const proseOf = (page) => read(page).replace(FENCE, "");
