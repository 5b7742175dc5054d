import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the source. Those that start a process run the build.
    alias: [
      { find: /^@moonfeed\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@moonfeed\/(\w+)\/(\w+)$/, replacement: `${packages}/$1/src/$2.ts` },
      { find: "#legacy-decoder", replacement: `${packages}/core/src/read/encoding/library-decoder.ts` },
      { find: "#transport", replacement: `${packages}/fetch/src/node-transport.ts` },
      { find: /^moonfeed\/(\w+)$/, replacement: `${packages}/moonfeed/src/$1.ts` },
      { find: /^moonfeed$/, replacement: `${packages}/moonfeed/src/index.ts` },
    ],
  },
  test: {
    include: ["packages/*/test/**/*.test.ts"],
    // These need a server, and are run by `pnpm test:postgres`.
    exclude: ["**/node_modules/**", "packages/postgres/**"],
    // No test may reach a developer's own database.
    env: { MOONFEED_DATABASE: "" },
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
