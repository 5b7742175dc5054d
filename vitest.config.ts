import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

/** These start many processes, a browser or the compiler. `pnpm test:slow` runs them. */
const SLOW = [
  "packages/*/test/**/*.slow.test.ts",
  "packages/bench/test/**/*.test.ts",
  "packages/moonfeed/test/{examples/*,manual/samples}.test.ts",
];

/** These mock no module and change no global, so they can share the modules that a worker has loaded. */
const PURE = ["packages/{atom,core,detect,edit,extensions,html,jsonfeed,model,opml,rss,xmlmini}/test/**/*.test.ts"];

/** These need a server. `pnpm test:postgres` runs them. */
const POSTGRES = ["packages/postgres/**"];

/** What every suite of the packages has in common. */
export const shared = {
  resolve: {
    // Tests import the source. Those that start a process run the build.
    alias: [
      { find: /^@moonfeed\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@moonfeed\/(\w+)\/(\w+)$/, replacement: `${packages}/$1/src/$2.ts` },
      { find: "#encodings", replacement: `${packages}/core/src/read/encoding/library-decoder.ts` },
      { find: "#transport", replacement: `${packages}/fetch/src/node-transport.ts` },
      { find: /^moonfeed\/(\w+)$/, replacement: `${packages}/moonfeed/src/$1.ts` },
      { find: /^moonfeed$/, replacement: `${packages}/moonfeed/src/index.ts` },
    ],
  },
  test: {
    // No test may reach a developer's own database.
    env: { MOONFEED_DATABASE: "" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Many tests wait for a timer or a process. Vitest's default on two cores is one worker.
    maxWorkers: availableParallelism() + 1,
  },
};

const project = (name: string, include: string[], exclude: string[], isolate = true) => ({
  ...shared,
  test: { ...shared.test, name, include, exclude: ["**/node_modules/**", ...POSTGRES, ...exclude], isolate },
});

export default defineConfig({
  test: {
    projects: [
      project("pure", PURE, SLOW, false),
      project("io", ["packages/*/test/**/*.test.ts"], [...PURE, ...SLOW]),
      project("slow", SLOW, []),
    ],
  },
});
