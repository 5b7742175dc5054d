import { formatRfc3339, formatRssDateTime } from "@moonfeed/datetime";
import fc from "fast-check";
import { expect, test } from "vitest";

test("any second from year 1 to 9999 is written as Date writes it", () => {
  const property = fc.property(fc.integer({ min: -62_135_596_800, max: 253_402_300_799 }), (unixSeconds) => {
    const date = new Date(unixSeconds * 1000);
    expect(formatRfc3339({ raw: "", unixSeconds })).toBe(date.toISOString().replace(".000", ""));
    expect(formatRssDateTime(date)).toBe(date.toUTCString());
  });
  const leapDays = [[951_782_400], [4_107_542_399], [4_107_542_400]];
  fc.assert(property, { seed: 3, numRuns: 5000, examples: leapDays });
});
