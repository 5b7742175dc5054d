import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "rolldown";

const { dependencies, optionalDependencies, peerDependenciesMeta } = JSON.parse(readFileSync("package.json", "utf8"));

/** The licence of a package that is bundled. A few have theirs only in the README. */
function noticeOf(folder: string): string {
  const names = readdirSync(folder);
  const file = names.find((name) => /^licen[cs]e/i.test(name)) ?? "README.md";
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
}

const notices: Plugin = {
  name: "notices",
  generateBundle(_, bundle) {
    const inputs = Object.values(bundle).flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
    const folders = inputs.flatMap(
      (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path.replaceAll("\\", "/"))?.[0] ?? [],
    );
    const source = [...new Set(folders)].sort().map(noticeOf).join("\n\n");
    // With "licence" in its name, pnpm would take this file for our own and not pack the root's.
    this.emitFile({ type: "asset", fileName: "THIRD-PARTY-NOTICES", source });
  },
};

/** Gives the files of one package a module from `src/bundling` in place of one that is slow to load. */
const standIn = (owner: string, source: string, name: string): Plugin => ({
  name,
  resolveId: (id, importer) =>
    id === source && importer?.replaceAll("\\", "/").includes(owner) ? resolve(`src/bundling/${name}.ts`) : null,
});

/** One chunk for a source file and all that it imports, which would else be cut up by the commands that share it. */
const whole = (name: string) => ({ name, test: (path: string) => resolve(path) === resolve(`src/${name}.ts`) });

// Most of a short command's time is Node finding and compiling code. So the command is bundled from the packages'
// source, with a chunk for each dynamic import, and as CommonJS, which Node loads with no ES module loader to set up.
export default defineConfig({
  // The table of entities, the decoder of legacy encodings and the code of the watcher's threads are loaded by their file names.
  input: {
    index: "src/index.ts",
    "entity-table": "src/bundling/entity-table.ts",
    "library-decoder": "../core/src/read/encoding/library-decoder.ts",
    "reader-thread": "../watch/src/reader-thread.ts",
  },
  platform: "node",
  tsconfig: "../../tsconfig.json",
  external: [
    ...Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependenciesMeta }),
    /^(?:chrono-node|@moonfeed\/postgres)\//,
    "./entity-table.cjs",
    "./library-decoder.cjs",
  ],
  makeAbsoluteExternalsRelative: false,
  // The `main` of jsonc-parser is UMD, whose imports a bundler cannot follow.
  resolve: { mainFields: ["module", "main"] },
  transform: { target: "node20.19" },
  plugins: [
    notices,
    standIn("/packages/xmlmini/src/", "entities/decode", "lazy-entities"),
    standIn("/node_modules/commander/", "node:child_process", "no-child-process"),
  ],
  // Small chunks are not merged for us; the groups below merge those of the commands that are over quickly.
  checks: { ineffectiveChunkOptimization: false },
  output: {
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: ({ name }) => `${name.replaceAll(".", "-")}-[hash].cjs`,
    dynamicImportInCjs: false,
    codeSplitting: { groups: [whole("program"), whole("reader")] },
    // One character past Latin-1 makes V8 hold and scan a whole file at two bytes each.
    minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
    cleanDir: true,
  },
});
