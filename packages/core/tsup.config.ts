import { readFileSync } from "node:fs";
import { build } from "esbuild";
import type { Options } from "tsup";
import shared from "../../tsup.config.ts";

const licence = readFileSync("node_modules/@exodus/bytes/LICENSE", "utf8");
const commonJs = { format: "cjs", target: "es2023", outdir: "dist", outExtension: { ".js": ".cjs" } } as const;

export default {
  ...(shared as Options),
  entry: { index: "src/index.ts", "native-decoder": "src/encoding/native-decoder.ts" },
  // It stays an import, so that the conditions in the manifest pick one for the runtime.
  external: ["#legacy-decoder"],
  async onSuccess() {
    await build({ ...commonJs, entryPoints: ["src/encoding/lazy-decoder.ts"], platform: "node" });
    // A copy of our own, since `require` of an ES module throws while an `import()` of it is under way, as when a
    // watcher loads the scraper. With no Node module in it, an application can bundle it in any format.
    await build({
      ...commonJs,
      entryPoints: ["src/encoding/library-decoder.ts"],
      platform: "neutral",
      bundle: true,
      minify: true,
      banner: { js: `/*! Contains @exodus/bytes.\n\n${licence}*/` },
    });
  },
} satisfies Options;
