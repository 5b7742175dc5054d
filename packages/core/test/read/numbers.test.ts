import { decimalNumber, parseDuration } from "@moonfeed/core/internal";
import { expect, test } from "vitest";

test.each([
  ["1:02:03", 3723],
  ["62:03", 3723],
  ["3723", 3723],
  ["1:2:3", 3723],
  ["01:02:03.500", 3723.5],
  ["01:02:03,500", 3723.5],
  ["90,5", 90.5],
  ["45 min", 2700],
  ["45 Minutes", 2700],
  ["1h 2m", 3720],
  ["1h2m3s", 3723],
  ["1 hour and 2 minutes", 3720],
  ["1.5 hrs", 5400],
  ["30 sec.", 30],
  ["PT1H2M", 3720],
  ["P1DT1S", 86401],
  ["0", 0],
])("%s is %d seconds", (text, seconds) => {
  expect(parseDuration(text)).toBe(seconds);
});

test.each(["", "soon", "-5", "1:2:3:4", "P1M", "PT", "1.2.3 min", "3,723", "9".repeat(20)])(
  "%j is no duration",
  (text) => {
    expect(parseDuration(text)).toBeNull();
  },
);

test.each([
  ["-27.5", -27.5],
  [".5", 0.5],
  ["5e-8", 5e-8],
  ["-0", 0],
  ["0x10", null],
  ["1e999", null],
  ["Infinity", null],
  ["-", null],
  ["", null],
])("the decimal number %j is %s", (text, number) => {
  expect(decimalNumber(text)).toBe(number);
});
