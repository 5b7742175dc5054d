import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { expect, onTestFinished } from "vitest";
import { root, run } from "./project.ts";
import { feedOf, startServer } from "./server.ts";

export const WEB_TYPES = ["--lib", "es2023,dom"];
/** A server's settings: Node's types, and not the DOM's. */
export const NODE_TYPES = ["--lib", "es2023", "--types", "node", "--typeRoots", join(root, "node_modules/@types")];

/** publint, suggestions included, and attw with every rule and resolution. */
export async function expectCleanTarball(path) {
  const bytes = new Uint8Array(readFileSync(path));
  const { messages } = await publint({ pack: { tarball: bytes.buffer } });
  expect(messages).toEqual([]);
  const { types, problems } = await checkPackage(createPackageFromTarballData(bytes));
  expect({ types, problems }).toEqual({ types: { kind: "included" }, problems: [] });
}

/** `import` and `require` must give the very same functions and classes. */
export async function expectOneCopy(project, specifier, name) {
  const { imported, required, differing } = JSON.parse(await run(project, process.execPath, ["load.mjs", specifier]));
  expect(imported).toContain(name);
  expect({ required, differing }).toEqual({ required: imported, differing: [] });
}

/** Compiles a program as an ES module, as CommonJS and for a bundler, checking the packages' types too. Then runs it. */
export async function expectTypedProgram(project, name, output, types = WEB_TYPES) {
  const source = readFileSync(join(project, `${name}.ts`));
  const files = [`${name}.mts`, `${name}.cts`];
  for (const file of files) writeFileSync(join(project, file), source);
  const compiler = [join(root, "node_modules/typescript/bin/tsc"), "--strict", "--skipDefaultLibCheck", ...types];
  const tsc = (...args) => run(project, process.execPath, [...compiler, "--target", "es2023", ...args]);
  await tsc("--module", "node16", ...files);
  await tsc("--module", "esnext", "--moduleResolution", "bundler", "--noEmit", "--skipLibCheck", `${name}.ts`);
  for (const file of [`${name}.mjs`, `${name}.cjs`]) expect(await run(project, process.execPath, [file])).toBe(output);
}

/** All that the `moonfeed` package offers a program. */
export async function expectWholeLibrary(project, types = WEB_TYPES) {
  const entries = { "": "parse", "/fetch": "fetchFeed", "/scrape": "scrape", "/watch": "openWatcher" };
  for (const [path, name] of Object.entries(entries)) await expectOneCopy(project, `moonfeed${path}`, name);
  const korean = 'require("moonfeed").parse(fs.readFileSync(process.argv[1])).items[0].title';
  const file = join(root, "fixtures/encoding/korean.xml");
  expect(await run(project, process.execPath, ["-p", korean, file])).toBe("달 똠\n");
  await expectTypedProgram(project, "moonfeed", "News true InvalidUrl function function\n", types);
}

/** The installed command reads a file, and watches a feed with its SQLite store. */
export async function expectCommand(project, bin = join(project, "node_modules/.bin/moonfeed")) {
  const routes = { "/feed": feedOf("first") };
  const { origin, close } = await startServer(routes);
  onTestFinished(close);
  const moonfeed = (...args) => run(project, bin, args, { no_proxy: "127.0.0.1" });
  expect(await moonfeed("detect", join(root, "fixtures/rss/full.xml"))).toBe("RSS 2.0\n");
  expect(await moonfeed("parse", join(root, "fixtures/encoding/korean.xml"))).toContain("달 똠");

  const watched = [`${origin}/feed`, "--config", join(project, "store")];
  const first = await moonfeed("watch", "--once", "--backfill", ...watched);
  expect(JSON.parse(first)).toMatchObject({ change: "added", item: { id: "first" } });
  routes["/feed"] = feedOf("second", "first");
  expect(JSON.parse(await moonfeed("refresh", ...watched))).toMatchObject({ change: "added", item: { id: "second" } });
}
