import { readFileSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";

const BUNDLED = ["node_modules/commander", "../html/node_modules/entities"];

// Most of a short command's time is Node finding and linking modules. So the command is bundled from the packages'
// source, with a chunk for each dynamic import.
export default defineConfig({
  entry: ["src/index.ts"],
  tsconfig: "../../tsconfig.json",
  format: "esm",
  target: "node20",
  // commander is CommonJS, and requires Node's own modules.
  banner: { js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);' },
  minify: true,
  dts: true,
  removeNodeProtocol: false,
  clean: true,
  async onSuccess() {
    const notices = BUNDLED.map((path) => `${path.split("/").at(-1)}\n\n${readFileSync(`${path}/LICENSE`, "utf8")}`);
    writeFileSync("dist/THIRD-PARTY-LICENSES", notices.join("\n\n"));
  },
});
