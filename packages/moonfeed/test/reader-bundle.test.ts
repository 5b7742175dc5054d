import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, test } from "vitest";

const packages = fileURLToPath(new URL("../../", import.meta.url));
const WRITING = /writ|escap|lost-fields|iri\.ts/;

/** The source files that leave any code in a bundle of these exports. */
async function filesBehind(names) {
  const { metafile } = await build({
    stdin: { contents: `export { ${names} } from "./moonfeed/src/index.ts";`, resolveDir: packages },
    absWorkingDir: packages,
    bundle: true,
    format: "esm",
    external: ["./library-decoder.cjs"],
    write: false,
    metafile: true,
    plugins: [
      {
        name: "source",
        setup(plugin) {
          // With no word on side effects, whole files are not dropped: each statement has to be, as in a built package.
          plugin.onResolve({ filter: /^@moonfeed\// }, ({ path }) => {
            const [, name, entry = "index"] = path.split("/");
            return { path: `${packages}${name}/src/${entry}.ts` };
          });
          plugin.onResolve({ filter: /^\..*\.ts$/ }, ({ path, resolveDir }) => ({ path: resolve(resolveDir, path) }));
        },
      },
    ],
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([file]) => file)
    .filter((file) => !file.includes("node_modules"));
}

test("a bundle of the readers holds none of the writers", async () => {
  const files = await filesBehind("parse, parseStream, parseRss, parseAtom, parseJsonFeed, unknownElements");
  expect(files).toContain("rss/src/item.ts");
  expect(files.filter((file) => WRITING.test(file))).toEqual([]);
});

test("a bundle of one writer holds no other", async () => {
  const files = await filesBehind("writeJsonFeed");
  expect(files).toContain("jsonfeed/src/write.ts");
  expect(files.filter((file) => /^(rss|atom|extensions)\//.test(file) && WRITING.test(file))).toEqual([]);
});
