import fc from "fast-check";
import { expect, test } from "vitest";
import { atomDate, rssDate } from "../src/index.ts";

test("dates are written as Date writes them, in every year from 1 to 9999", () => {
  const property = fc.property(fc.integer({ min: -62_135_596_800, max: 253_402_300_799 }), (unixSeconds) => {
    const date = new Date(unixSeconds * 1000);
    expect(atomDate({ raw: "", unixSeconds })).toBe(date.toISOString().replace(".000", ""));
    expect(rssDate({ raw: "", unixSeconds })).toBe(date.toUTCString());
  });
  const leapDays = ["2000-02-29T23:59:59Z", "2100-03-01T00:00:00Z", "2024-02-29T00:00:00Z"];
  fc.assert(property, { seed: 1, numRuns: 3000, examples: leapDays.map((day): [number] => [Date.parse(day) / 1000]) });
});
