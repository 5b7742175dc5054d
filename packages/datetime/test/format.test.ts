import fc from "fast-check";
import { expect, test } from "vitest";
import {
  compareDateTimes,
  formatRfc3339,
  formatRssDateTime,
  parseDateTime,
  parseRfc3339,
  parseRssDateTime,
  tryParseDateTime,
} from "../src/index.ts";

const runs = { seed: 822, numRuns: 1000 };
const instants = fc.integer({ min: -62135596800, max: 253402300799 });

test("a date that its offset carries out of the years 1 to 9999 is refused, since it could not be written", () => {
  for (const text of ["0001-01-01T00:00:00+03:00", "9999-12-31T23:00:00-01:00"]) {
    expect(tryParseDateTime(text)).toMatchObject({ code: "InvalidYear" });
  }
});

test("writes a DateTime or a Date in UTC, without fractions", () => {
  expect(formatRssDateTime(parseDateTime("2024-09-03T11:30:00+02:00"))).toBe("Tue, 03 Sep 2024 09:30:00 GMT");
  expect(formatRfc3339(new Date(-1))).toBe("1969-12-31T23:59:59Z");
});

test("refuses to write what four digits of year cannot hold", () => {
  expect(() => formatRfc3339(new Date(253402300800000))).toThrow(expect.objectContaining({ code: "InvalidYear" }));
  expect(() => formatRssDateTime(new Date(Number.NaN))).toThrow(expect.objectContaining({ code: "InvalidFormat" }));
});

test("compares instants, not text", () => {
  const date = parseDateTime("1970-01-01T02:00:00+02:00");
  expect([-5000, 0, 5000].map((time) => compareDateTimes(date, new Date(time)))).toEqual([1, 0, -1]);
});

test("every instant survives writing and reading", () => {
  fc.assert(
    fc.property(instants, (unixSeconds) => {
      const atom = formatRfc3339({ raw: "", unixSeconds });
      const rss = formatRssDateTime({ raw: "", unixSeconds });
      const spellings = [atom, rss, ` ${atom}`, ` ${rss}`, atom.replace(/[-:]/g, "")];
      for (const date of [parseRfc3339(atom), parseRssDateTime(rss), ...spellings.map((text) => parseDateTime(text))]) {
        expect(date.unixSeconds, date.raw).toBe(unixSeconds);
      }
    }),
    runs,
  );
});

test.each("en-US en-GB de fr es pt it nl sv da nb fi pl cs hu ro ru uk el tr id ja zh ko ca".split(" "))(
  "reads back the full dates that Intl writes for %s",
  (locale) => {
    const format = new Intl.DateTimeFormat(locale, { dateStyle: "full", timeZone: "UTC" });
    for (let month = 0; month < 12; month++) {
      const time = Date.UTC(2024, month, 5);
      const raw = format.format(time);
      expect(tryParseDateTime(raw)).toEqual({ raw, unixSeconds: time / 1000 });
    }
  },
);

test("any jumble of date parts gives a whole number or a fault", () => {
  const parts = fc.constantFrom(..."2024 09 3 0 Sep mar T Z GMT ET pm W - + : . , / ( ) 年 月".split(" "), " ");
  fc.assert(
    fc.property(fc.array(parts, { maxLength: 12 }), (jumble) => {
      const result = tryParseDateTime(jumble.join(""));
      expect("code" in result || Number.isInteger(result.unixSeconds)).toBe(true);
    }),
    runs,
  );
});
