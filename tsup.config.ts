import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { withConstantBindings } from "./scripts/constant-bindings.ts";

// Runs in each package's folder. Every `dist/x.js` that its manifest names is built from `src/x.ts`.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const sourcesOf = (field: unknown): string[] =>
  [...new Set(JSON.stringify(field ?? null).match(/(?<=dist\/)[\w/-]+(?=\.js)/g))].map((name) => `src/${name}.ts`);

export default defineConfig({
  entry: sourcesOf([manifest.exports, manifest.imports, manifest.bin]),
  // Checking is left to `pnpm typecheck`, which does it once for all packages.
  dts: manifest.private ? false : { entry: sourcesOf(manifest.exports), compilerOptions: { noCheck: true } },
  tsconfig: "../../tsconfig.base.json",
  // tsup leaves out only the dependencies that are required.
  external: Object.keys({ ...manifest.optionalDependencies, ...manifest.peerDependenciesMeta }),
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  clean: true,
  esbuildPlugins: [
    {
      // `index.js` takes its code from `internal.js`. A chunk that both shared would be one more file to load.
      name: "keep-internal",
      setup: (build) =>
        build.onResolve({ filter: /^\.\/internal\.ts$/ }, () => ({ path: "./internal.js", external: true })),
    },
  ],
  plugins: [
    {
      name: "constant-bindings",
      renderChunk: (code, { path }) =>
        manifest.private || !path.endsWith(".js") ? null : { code: withConstantBindings(code) },
    },
  ],
});
