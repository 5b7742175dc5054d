import { expect, test } from "vitest";
import { atomInRss, builtInExtensions } from "../src/internal.ts";

test("each built-in extension can have a bit of its own", () => {
  expect(builtInExtensions(atomInRss()).length).toBeLessThanOrEqual(31);
});
