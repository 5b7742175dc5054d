import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Runs in each package's folder. Every `dist/x.js` that its manifest names is built from `src/x.ts`.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const sourcesOf = (field: unknown): string[] =>
  [...JSON.stringify(field ?? null).matchAll(/dist\/([\w/-]+)\.js/g)].map(([, name]) => `src/${name}.ts`);

export default defineConfig({
  entry: sourcesOf([manifest.exports, manifest.bin]),
  dts: manifest.private ? false : { entry: sourcesOf(manifest.exports) },
  tsconfig: "../../tsconfig.base.json",
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  clean: true,
});
