import { randomBytes } from "node:crypto";
import { beforeEach, inject } from "vitest";

// Each test has a schema of its own, which the watchers and commands in it find in the environment.
beforeEach(() => {
  process.env.MOONFEED_DATABASE = `${inject("database")}?schema=test_${randomBytes(6).toString("hex")}`;
});
