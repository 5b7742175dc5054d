import { mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import ts from "typescript";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { blocksOf, filesIn, MANUAL, READMES, ROOT } from "./pages.ts";
import { surround } from "./surroundings.ts";

// Requests go to the global `fetch`, which `surround` replaces.
vi.mock("#transport", () => import("../../../fetch/src/web-transport.ts"));

// A sample that polls for ever is stopped at its third wait.
const clock = vi.hoisted(() => ({ waits: 0, stop: new Error("Stopped") }));
vi.mock("node:timers/promises", async (original) => ({
  ...(await original()),
  async setTimeout() {
    if (++clock.waits % 3 === 0) throw clock.stop;
  },
}));

const folder = realpathSync(mkdtempSync(join(tmpdir(), "moonfeed-samples-")));
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
// The pages on moving from another library import it.
symlinkSync(join(ROOT, "packages/bench/node_modules"), join(folder, "node_modules"), "junction");

/** An expression of one line, with `// => value` after it or on the next line. */
const CLAIM = /^( *)(\S.*);\s+\/\/ => (.+)$/gm;
const EXTENSIONS = { ts: "ts", typescript: "ts", js: "js", javascript: "js" };

// The benchmark's sample is a part of a file in its own source.
const samples = [...MANUAL, ...READMES.filter((page) => !page.startsWith("packages/bench"))]
  .flatMap(blocksOf)
  .filter(({ language }) => language in EXTENSIONS)
  .map(({ page, line, language, code }) => {
    const file = join(folder, `${page.replace(/\W/g, "-")}-${line}.${EXTENSIONS[language]}`);
    writeFileSync(file, `${code.replace(CLAIM, "$1expectSample($2, $3);")}\nexport {};\n`);
    return { place: `${page}:${line}`, file, claims: code.split("// =>").length - 1 };
  });

afterEach(() => {
  process.chdir(ROOT);
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("the samples and the examples have no type errors", () => {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const examples = ["blog", "bot", "browser", "extractor", "reader"].flatMap((name) =>
    filesIn(`examples/${name}`, /^\w+\.js$/),
  );
  const files = [...samples.map(({ file }) => file), ...examples.map((path) => join(ROOT, path))];
  const program = ts.createProgram([join(import.meta.dirname, "givens.d.ts"), ...files], {
    ...options,
    allowJs: true,
    checkJs: true,
    typeRoots: [join(ROOT, "node_modules/@types")],
  });

  const errors = files.flatMap((file) => {
    const source = program.getSourceFile(file);
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      ({ messageText }) => `${relative(folder, file)}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`,
    );
  });
  expect(samples.length).toBeGreaterThan(20);
  expect(errors).toEqual([]);
}, 180_000);

test.each(samples)("the sample at $place runs, and gives the values that it shows", async ({ file, claims }) => {
  surround(mkdtempSync(join(folder, "run-")));
  vi.spyOn(console, "log").mockImplementation(() => {});
  const complaints = vi.spyOn(console, "error").mockImplementation(() => {});

  await import(file).catch((error) => {
    if (error !== clock.stop) throw error;
  });

  expect(expect.getState().assertionCalls).toBe(claims);
  expect(complaints).not.toHaveBeenCalled();
});
