import { expect, test } from "vitest";
import { ALL_SETS, atomInRss, builtInExtensions } from "../src/internal.ts";

test("each built-in extension can have a bit of its own", () => {
  expect(builtInExtensions(ALL_SETS, atomInRss()).length).toBeLessThanOrEqual(29);
});
