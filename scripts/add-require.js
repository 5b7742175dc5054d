// Runs in a package's folder after tsup, and makes each entry load through `require` with no second copy of anything.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));

// Under `node16`, ES types may import CommonJS ones but not the reverse, so the CommonJS files hold the types.
for (const file of readdirSync("dist").filter((name) => name.endsWith(".d.ts"))) {
  const types = readFileSync(`dist/${file}`, "utf8").replace(/(?<=(?:from|import) '\.\/[^']+)\.js'/g, ".cjs'");
  writeFileSync(`dist/${file.replace(/ts$/, "cts")}`, types);
  rmSync(`dist/${file}`);
}

for (const { require: entry } of Object.values(exports)) {
  if (!entry) continue;
  const path = entry.replace(/\.cjs$/, "");
  const name = basename(path);
  // Node takes the ES module itself, by the `module-sync` condition. This is for tools that do not know that one.
  writeFileSync(`${path}.cjs`, `module.exports = require("./${name}.js");\n`);
  writeFileSync(`${path}.d.ts`, `export * from "./${name}.cjs";\n`);
}
