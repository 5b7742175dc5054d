import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { shared } from "../../vitest.config.ts";

// The watcher's and the server's own tests on PostgreSQL, and the tests that need it.
export default defineConfig({
  root: fileURLToPath(new URL("../..", import.meta.url)),
  resolve: shared.resolve,
  test: {
    ...shared.test,
    include: ["packages/{postgres,watch,serve}/test/**/*.test.ts"],
    // These are about the SQLite file, or use no store.
    exclude: ["**/node_modules/**", "**/watch/test/{migration,config,suggest.slow,chat/*}.test.ts"],
    globalSetup: "packages/postgres/test/server.ts",
    setupFiles: "packages/postgres/test/schema.ts",
    // Most of them wait for a timer or a process.
    maxWorkers: 3,
  },
});
