// Runs in a package's folder after tsup, and makes each entry load through `require` with no second copy of anything.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));

for (const { require: entry } of Object.values(exports)) {
  if (!entry) continue;
  const path = entry.replace(/\.cjs$/, "");
  const name = basename(path);
  // Node takes the ES module itself, by the `module-sync` condition. This is for tools that do not know that one.
  writeFileSync(`${path}.cjs`, `module.exports = require("./${name}.js");\n`);
  // Under `node16`, ES types may import CommonJS ones but not the reverse, so the CommonJS file holds them.
  renameSync(`${path}.d.ts`, `${path}.d.cts`);
  writeFileSync(`${path}.d.ts`, `export * from "./${name}.cjs";\n`);
}
