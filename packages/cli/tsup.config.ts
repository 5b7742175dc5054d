import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";

const METAFILE = "dist/metafile-esm.json";

/** The licence of a package that is bundled. A few have theirs only in the README. */
function noticeOf(folder: string): string {
  const names = readdirSync(folder);
  const file = names.find((name) => /^licen[cs]e/i.test(name)) ?? "README.md";
  return `${folder.split("node_modules/").at(-1)}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
}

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
  metafile: true,
  dts: true,
  removeNodeProtocol: false,
  clean: true,
  async onSuccess() {
    const inputs = Object.keys(JSON.parse(readFileSync(METAFILE, "utf8")).inputs);
    rmSync(METAFILE);
    const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
    const notices = [...new Set(folders)].sort().map(noticeOf);
    writeFileSync("dist/THIRD-PARTY-LICENSES", notices.join("\n\n"));
  },
});
