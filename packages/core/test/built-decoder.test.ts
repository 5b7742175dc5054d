import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const cwd = fileURLToPath(new URL("..", import.meta.url));
const IMPORT = 'import { newTextDecoder } from "./dist/internal.js";';
const PROGRAM = `${IMPORT} console.log(newTextDecoder("euc-kr").decode(Uint8Array.of(0x8c, 0x63)));`;

const run = (input, type) => execFileSync(process.execPath, [`--input-type=${type}`], { cwd, input, encoding: "utf8" });
const bundle = (options) =>
  buildSync({ stdin: { contents: PROGRAM, resolveDir: cwd }, tsconfigRaw: {}, bundle: true, write: false, ...options })
    .outputFiles[0].text;

test("Node loads the library for a legacy encoding, and not for UTF-8", () => {
  const program = `${IMPORT} import { createRequire } from "node:module";
    for (const label of ["UTF-8", "big5"]) {
      newTextDecoder(label);
      console.log(Object.keys(createRequire(process.execPath).cache).some((path) => path.includes("library-decoder")));
    }`;
  expect(run(program, "module")).toBe("false\ntrue\n");
});

test.each([
  ["esm", "module"],
  ["cjs", "commonjs"],
])("an application that is bundled for Node as %s reads Korean", (format, type) => {
  expect(run(bundle({ platform: "node", format }), type)).toBe("똠\n");
});

test("a bundle for browsers leaves the library out", () => {
  expect(bundle({ platform: "node" })).toContain("library-decoder");
  expect(bundle({ platform: "browser" })).not.toContain("library-decoder");
});
