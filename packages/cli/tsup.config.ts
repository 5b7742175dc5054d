import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";

/** The files that hold the licences of what is bundled. */
const BUNDLED = [
  "node_modules/commander/LICENSE",
  "../html/node_modules/entities/LICENSE",
  "node_modules/jsonc-parser/LICENSE.md",
  "node_modules/write-file-atomic/LICENSE.md",
  `${realpathSync("node_modules/write-file-atomic")}/../signal-exit/LICENSE.txt`,
  `${realpathSync("node_modules/write-file-atomic")}/../imurmurhash/README.md`,
];

// Most of a short command's time is Node finding and linking modules. So the command is bundled from the packages'
// source, with a chunk for each dynamic import.
export default defineConfig({
  entry: ["src/index.ts"],
  tsconfig: "../../tsconfig.json",
  format: "esm",
  target: "node20",
  // commander is CommonJS, and requires Node's own modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  // write-file-atomic mixes its own path into the names of temporary files.
  define: { __filename: "import.meta.url" },
  minify: true,
  dts: true,
  removeNodeProtocol: false,
  clean: true,
  async onSuccess() {
    const notices = BUNDLED.map((path) => `${path.split("/").at(-2)}\n\n${readFileSync(path, "utf8")}`);
    writeFileSync("dist/THIRD-PARTY-LICENSES", notices.join("\n\n"));
  },
});
