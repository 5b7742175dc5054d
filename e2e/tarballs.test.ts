import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import {
  expectCleanTarball,
  expectCommand,
  expectOneCopy,
  expectTypedProgram,
  expectWholeLibrary,
  NODE_TYPES,
} from "./checks.ts";
import { manifestOf, npmInstall, PACKAGES, projectWith, readJson, root, run, tarballOf } from "./project.ts";

const SHIPPED =
  /^(?:package\.json|README\.md|LICENSE|bin\.cjs|dist\/(?:[\w.-]+\.(?:c?js|d\.c?ts)|THIRD-PARTY-NOTICES))$/;
const SHARED = ["core", "datetime", "extensions", "html", "model", "xmlmini"].map((name) => `@moonfeed/${name}`);
const FORMATS = ["@moonfeed/atom", "@moonfeed/jsonfeed", "@moonfeed/rss"];

const installedIn = (project) =>
  Object.keys(readJson(project, "node_modules/.package-lock.json").packages)
    .map((path) => path.replace("node_modules/", ""))
    .sort();

test.each(PACKAGES)("%s packs its code, README and licence alone, and passes publint and attw", async (name) => {
  const files = (await run(root, "tar", ["-tzf", tarballOf(name)])).replaceAll("package/", "").trim().split("\n");
  expect(files.filter((file) => !SHIPPED.test(file))).toEqual([]);
  expect(files).toContain("README.md");
  const licence = await run(root, "tar", ["-xzOf", tarballOf(name), "package/LICENSE"]);
  expect(licence).toBe(readFileSync(join(root, "LICENSE"), "utf8"));
  await expectCleanTarball(tarballOf(name));
});

describe.each([
  { name: "datetime", main: "parseDateTime", brings: [], output: "2024-03-05T09:00:00Z\n" },
  { name: "rss", main: "parseRss", brings: [...SHARED, "entities"], output: "Q & A\n" },
  {
    name: "detect",
    main: "parse",
    brings: [...SHARED, ...FORMATS, "entities"],
    output: "rss News,atom News,json News\n",
  },
])("the package $name alone", ({ name, main, brings, output }) => {
  let project = "";
  beforeAll(async () => {
    project = await projectWith(name);
  });

  test("brings only what it needs", () => {
    expect(installedIn(project)).toEqual([`@moonfeed/${name}`, ...brings].sort());
  });

  test("is one copy by import and by require", () => expectOneCopy(project, `@moonfeed/${name}`, main));

  test("has types that need none of Node's", () => expectTypedProgram(project, name, output));

  test("bundles to one copy by import and by require, which runs with nothing of Node", async () => {
    const { outputFiles } = await build({
      stdin: {
        contents: `import "./${name}.ts"; import { ${main} } from "@moonfeed/${name}";
          console.log(${main} === require("@moonfeed/${name}").${main});`,
        resolveDir: project,
      },
      bundle: true,
      platform: "browser",
      write: false,
    });
    let printed = "";
    const log = (line) => {
      printed += `${line}\n`;
    };
    const globals = { console: { log }, URL, TextDecoder, TextEncoder, atob };
    runInNewContext(outputFiles[0].text, globals, { contextCodeGeneration: { strings: false } });
    expect(printed).toBe(`${output}true\n`);
  });
});

test("every entry of every package loads by import and by require, and they share one copy of each export", async () => {
  const entries = PACKAGES.map(manifestOf).flatMap(({ name, exports }) =>
    Object.keys(exports).flatMap((path) => (path === "./package.json" ? [] : name + path.slice(1))),
  );
  const report = JSON.parse(await run(await projectWith(...PACKAGES), process.execPath, ["entries.mjs", ...entries]));
  expect(report).toEqual({ loaded: entries, copies: [] });
});

describe("moonfeed", () => {
  let project = "";
  beforeAll(async () => {
    project = await projectWith("moonfeed");
  });

  test("gives the library and its subpaths", () => expectWholeLibrary(project, NODE_TYPES));

  test("gives the command", () => expectCommand(project));

  test("names the package that a database needs, and loads it once it is installed", async () => {
    const other = await projectWith("moonfeed");
    // No server has its socket in this folder.
    const args = [
      "node_modules/moonfeed/bin.cjs",
      "status",
      "--config",
      ".",
      "--database",
      `postgres:///x?host=${other}`,
    ];
    await expect(run(other, process.execPath, args)).rejects.toThrow("npm install @moonfeed/postgres");
    await npmInstall(other, [tarballOf("postgres")]);
    await expect(run(other, process.execPath, args)).rejects.toThrow("cannot be reached");
  });

  test("imports nothing that its manifests leave out", async () => {
    for (const name of PACKAGES.filter((one) => one !== "postgres")) {
      const folder = join(project, "node_modules", name === "moonfeed" ? name : `@moonfeed/${name}`);
      const entryPoints = readdirSync(join(folder, "dist")).filter((file) => /\.c?js$/.test(file));
      const external = [
        ...Object.keys(readJson(folder, "package.json").dependencies ?? {}),
        ...Object.keys(readJson(folder, "package.json").optionalDependencies ?? {}),
        "@moonfeed/postgres",
        "#transport",
        "#encodings",
      ];
      const options = { absWorkingDir: join(folder, "dist"), outdir: "unwritten", write: false, metafile: true };
      const { metafile } = await build({
        ...options,
        entryPoints: entryPoints.map((file) => ({ in: file, out: file })),
        external,
        bundle: true,
        platform: "node",
        format: "esm",
      });
      expect(Object.keys(metafile.inputs).filter((file) => file.startsWith(".."))).toEqual([]);
    }
  });
});
