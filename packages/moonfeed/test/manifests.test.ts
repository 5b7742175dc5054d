import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const root = JSON.parse(read("package.json"));
const packages = readdirSync(new URL("../..", import.meta.url))
  .map((folder) => ({ folder, ...JSON.parse(read(`packages/${folder}/package.json`)) }))
  .filter((manifest) => !manifest.private);
const umbrella = packages.find(({ name }) => name === "moonfeed");
const pick = (manifest, keys) => Object.fromEntries(keys.map((key) => [key, manifest[key]]));

test.each(packages)("$name has the shared fields, and a description, keywords and README of its own", (manifest) => {
  const { folder, name, description, keywords, exports } = manifest;
  const shared = ["license", "type", "sideEffects", "engines", "main", "types"];
  expect(pick(manifest, shared)).toEqual(pick(root, shared));
  expect(manifest.version).toBe(umbrella.version);
  expect(manifest.files).toEqual(manifest.bin ? ["bin.cjs", "dist"] : ["dist"]);
  // The command is CommonJS, which starts sooner.
  expect(exports["."]).toEqual(folder === "cli" ? root.main : root.exports["."]);
  expect(keywords.length).toBeGreaterThan(2);
  expect(read(`packages/${folder}/README.md`)).toContain(`# ${name}\n\n${description}\n`);
});

test("the root, which a git URL installs, has the entries and the version of moonfeed", () => {
  const keys = ["name", "description", "exports", "typesVersions"];
  expect(pick(root, keys)).toEqual(pick(umbrella, keys));
  expect(root.version, "Run node scripts/copy-version.js").toBe(umbrella.version);
});

test.each(["dependencies", "optionalDependencies"])(
  "the root has just the packages' %s, in the same versions",
  (key) => {
    const listed = (manifest) => Object.entries(manifest[key] ?? {}).map(([name, range]) => `${name} ${range}`);
    const held = packages.filter(({ folder }) => folder !== "postgres");
    const outside = held.flatMap(listed).filter((entry) => !entry.startsWith("@moonfeed/"));
    expect(listed(root).sort()).toEqual([...new Set(outside)].sort());
  },
);

test("the root picks the files for a runtime as the packages do", () => {
  // The command is a bundle, with its own copy of the watcher's thread.
  const moved = packages
    .filter(({ folder }) => folder !== "cli")
    .map(({ folder, imports = {} }) => JSON.parse(JSON.stringify(imports).replaceAll("./dist/", `./dist/${folder}/`)));
  // As text, since the order of conditions counts.
  expect(JSON.stringify(root.imports)).toBe(JSON.stringify(Object.assign({}, ...moved)));
});

test("the root has no workspace link, which npm could not install", () => {
  expect(read("package.json")).not.toContain("workspace:");
});

test("CI uses the pnpm that the root names", () => {
  expect(read(".ci/run")).toContain(`npx -y ${root.packageManager} `);
});
