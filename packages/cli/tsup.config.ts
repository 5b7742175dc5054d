import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build, defineConfig, type Options } from "tsup";

const METAFILE = "dist/metafile-esm.json";
const READER = "src/reader.ts";

/** The licence of a package that is bundled. A few have theirs only in the README. */
function noticeOf(folder: string): string {
  const names = readdirSync(folder);
  const file = names.find((name) => /^licen[cs]e/i.test(name)) ?? "README.md";
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
}

/** Leaves these imports to the files that are built apart. With one `model.js` there is one `FeedError` class. */
const builtApart: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "built-apart",
  setup({ onResolve }) {
    onResolve({ filter: /^@moonfeed\/model$/ }, () => ({ path: "./model.js", external: true, sideEffects: false }));
    onResolve({ filter: /^\.\.?\/reader\.ts$/ }, ({ kind, resolveDir, path }) =>
      kind !== "entry-point" && resolve(resolveDir, path) === resolve(READER)
        ? { path: "./reader.js", external: true }
        : null,
    );
  },
};

const shared: Options = {
  tsconfig: "../../tsconfig.json",
  format: "esm",
  target: "node20",
  minify: true,
  removeNodeProtocol: false,
  esbuildPlugins: [builtApart],
};

// Most of a short command's time is Node finding, compiling and linking modules. So the command is bundled from the
// packages' source, with a chunk for each dynamic import.
export default defineConfig({
  ...shared,
  entry: ["src/index.ts"],
  // commander is CommonJS, and requires Node's own modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  // write-file-atomic mixes its own path into the names of temporary files.
  define: { __filename: "import.meta.url" },
  metafile: true,
  // The command may be built before the other packages' types are, and its own do not need them.
  dts: { compilerOptions: { noCheck: true } },
  clean: true,
  async onSuccess() {
    const inputs = Object.keys(JSON.parse(readFileSync(METAFILE, "utf8")).inputs);
    rmSync(METAFILE);
    const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
    const notices = [...new Set(folders)].sort().map(noticeOf);
    // With "licence" in its name, pnpm would take this file for our own and not pack the root's.
    writeFileSync("dist/THIRD-PARTY-NOTICES", notices.join("\n\n"));
    // As chunks, the reader would be cut up by whichever commands share a part of it, and would bring the writers.
    await build({
      ...shared,
      config: false,
      silent: true,
      splitting: false,
      entry: { reader: READER, model: "../model/src/index.ts" },
    });
  },
});
