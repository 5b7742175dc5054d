import { expect, test } from "vitest";
import { filesIn, PACKAGES, read } from "./pages.ts";

/** Where codes are declared: the types of the library, and the command's and the watcher's own errors. */
const DECLARATIONS = /type \w*Code =[^;]+|const \w+_CODES = [^;]+|new Failure\(\s*"\w+"|[cC]ode = "\w+"/g;

const declared = new Set(
  PACKAGES.filter((folder) => folder !== "packages/bench")
    .flatMap((folder) => filesIn(`${folder}/src`, /\.ts$/))
    .flatMap((file) => read(file).match(DECLARATIONS) ?? [])
    .flatMap((declaration) => declaration.match(/(?<=")[A-Z][a-z]\w+(?=")/g) ?? []),
);

const rows = Array.from(read("docs/errors.md").matchAll(/^\| *`.*/gm), ([row]) => {
  const [, codes, cause, remedy] = row.split("|").map((cell) => cell.trim());
  return { codes: codes.match(/\w+/g), cause, remedy };
});

test("the manual lists the codes that the packages have, and no others", () => {
  expect([...new Set(rows.flatMap(({ codes }) => codes))].sort()).toEqual([...declared].sort());
});

test("each code has a cause and says what to do", () => {
  expect(rows.filter(({ cause, remedy }) => !cause || !remedy)).toEqual([]);
});
