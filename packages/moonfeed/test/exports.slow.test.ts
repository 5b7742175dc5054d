import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { MANUAL, PACKAGES, READMES, ROOT, read } from "./manual/pages.ts";

const code = [...MANUAL, ...READMES].flatMap((page) => read(page).match(/```.*?```|`[^`\n]+`/gs) ?? []);
const documented = new Set(code.join(" ").match(/\w+/g));

const entries = PACKAGES.flatMap((folder) => {
  const { name, exports = {} } = JSON.parse(read(`${folder}/package.json`));
  return Object.keys(exports)
    .filter((path) => path !== "./internal" && path !== "./package.json")
    .map((path) => ({ entry: name + path.slice(1), file: join(ROOT, folder, `src/${path.slice(2) || "index"}.ts`) }));
});

const { options } = ts.getParsedCommandLineOfConfigFile(join(ROOT, "tsconfig.json"), {}, ts.sys);
const program = ts.createProgram(
  entries.map(({ file }) => file),
  options,
);
const checker = program.getTypeChecker();

test.each(entries)("$entry exports only values and types that the manual names", ({ file }) => {
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  expect(exported.map(({ name }) => name).filter((name) => !documented.has(name))).toEqual([]);
});
