import { defineConfig } from "vitest/config";

// These tests install from the npm registry and take minutes, so `pnpm test` leaves them out.
export default defineConfig({
  test: {
    include: ["e2e/*.test.ts"],
    globalSetup: "e2e/pack.ts",
    maxWorkers: 2,
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
