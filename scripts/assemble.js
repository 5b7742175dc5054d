// Gathers the built packages into the root's `dist`, which is what a git URL installs. The files are those of the
// tarballs, but that an import of another package becomes a relative one.
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** It is a separate install, so it is neither copied nor linked to. */
const SEPARATE = "postgres";
const PACKAGE_IMPORT = /\b(from\s*|import\s*\(?\s*|require\()["']@moonfeed\/(\w+)(?:\/(\w+))?["']/g;

/** @param {string} from @param {string} to */
function copy(from, to) {
  const extension = /\.c[jt]s$/.test(to) ? ".cjs" : ".js";
  const text = readFileSync(from, "utf8").replace(PACKAGE_IMPORT, (whole, keyword, name, entry = "index") => {
    if (name === SEPARATE) return whole;
    const path = relative(dirname(to), join("dist", name, entry + extension)).replaceAll(sep, "/");
    return `${keyword}"${path.startsWith(".") ? path : `./${path}`}"`;
  });
  writeFileSync(to, text);
}

rmSync("dist", { recursive: true, force: true });
for (const name of readdirSync("packages")) {
  const folder = join("packages", name);
  if (name === SEPARATE || JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).private) continue;
  const target = name === "moonfeed" ? "dist" : join("dist", name);
  mkdirSync(target, { recursive: true });
  for (const file of readdirSync(join(folder, "dist"))) copy(join(folder, "dist", file), join(target, file));
}
copy("packages/moonfeed/bin.cjs", "dist/bin.cjs");
chmodSync("dist/bin.cjs", 0o755);
