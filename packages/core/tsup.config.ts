import { readFileSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import type { Options } from "tsup";
import shared from "../../tsup.config.ts";

const licence = readFileSync("node_modules/@exodus/bytes/LICENSE", "utf8");
const commonJs = {
  platform: "node",
  format: "cjs",
  target: "es2023",
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
} as const;

/** An application that is bundled as an ES module could not `require` this. */
const builtInBuffer: Plugin = {
  name: "built-in-buffer",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:buffer$/ }, ({ path }) => ({ path, namespace: "built-in" }));
    onLoad({ filter: /^/, namespace: "built-in" }, () => ({
      contents: 'module.exports = process.getBuiltinModule("node:buffer");',
    }));
  },
};

export default {
  ...(shared as Options),
  entry: {
    index: "src/index.ts",
    internal: "src/internal.ts",
    "native-decoder": "src/read/encoding/native-decoder.ts",
    "node-decoder": "src/read/encoding/node-decoder.ts",
  },
  // It stays an import, so that the conditions in the manifest pick one for the runtime.
  external: ["#encodings"],
  async onSuccess() {
    await build({
      ...commonJs,
      entryPoints: ["src/read/encoding/bundler-decoder.ts"],
      bundle: true,
      external: ["*.cjs"],
    });
    // For the `module` condition, which bundlers know and Node does not. It must name an ES module.
    writeFileSync("dist/bundler-decoder.js", 'export { isUtf8, legacyDecoder } from "./bundler-decoder.cjs";\n');
    // A copy of our own, since `require` of an ES module throws while an `import()` of it is under way, as when a
    // watcher loads the scraper.
    await build({
      ...commonJs,
      entryPoints: ["src/read/encoding/library-decoder.ts"],
      plugins: [builtInBuffer],
      bundle: true,
      minify: true,
      banner: { js: `/*! Contains @exodus/bytes.\n\n${licence}*/` },
    });
  },
} satisfies Options;
