import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Runs in each package's folder. Every `dist/x.js` that its manifest names is built from `src/x.ts`.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const sourcesOf = (field: unknown): string[] =>
  [...new Set(JSON.stringify(field ?? null).match(/(?<=dist\/)[\w/-]+(?=\.js)/g))].map((name) => `src/${name}.ts`);

export default defineConfig({
  entry: sourcesOf([manifest.exports, manifest.bin]),
  // Checking is left to `pnpm typecheck`, which does it once for all packages.
  dts: manifest.private ? false : { entry: sourcesOf(manifest.exports), compilerOptions: { noCheck: true } },
  tsconfig: "../../tsconfig.base.json",
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  clean: true,
});
