// Changesets passes over the private root, which a git URL installs. This gives it the version of the packages.
import { readFileSync, writeFileSync } from "node:fs";

const [root, { version }] = ["package.json", "packages/moonfeed/package.json"].map((file) =>
  JSON.parse(readFileSync(file, "utf8")),
);
writeFileSync("package.json", `${JSON.stringify({ ...root, version }, null, 2)}\n`);
