import { describe, expect, test } from "vitest";
import { DateTimeError, parseDateTime, tryParseDateTime } from "../src/index.ts";
import { ACCEPTED, REFUSED } from "./spellings.ts";

describe.each(Object.entries(ACCEPTED))("reads %s", (_, pairs) => {
  test.each(pairs)("%j", (raw, instant) => {
    expect(tryParseDateTime(raw)).toEqual({ raw, unixSeconds: Date.parse(instant) / 1000 });
  });
});

describe.each(Object.entries(REFUSED))("refuses with %s", (code, texts) => {
  test.each(texts)("%j", (text) => {
    expect(tryParseDateTime(text)).toEqual({ code, message: expect.stringContaining(JSON.stringify(text)) });
  });
});

describe("the zones option", () => {
  const texts = ["Tue, 03 Sep 2024 15:00:00 IST", "2024-09-03 15:00 ist"];

  test.each(["+05:30", "+0530", "Asia/Kolkata", 330])("takes %j, for a name in any case", (Ist) => {
    for (const text of texts) expect(parseDateTime(text, { zones: { Ist } }).unixSeconds).toBe(1725355800);
  });

  test("overrides the built-in table", () => {
    expect(parseDateTime("Tue, 03 Sep 2024 17:30:00 CST", { zones: { CST: 480 } }).unixSeconds).toBe(1725355800);
  });

  test.each([0, "UTC"])("takes %j for UTC", (IST) => {
    expect(parseDateTime("2024-09-03 09:30 IST", { zones: { IST } }).unixSeconds).toBe(1725355800);
  });

  test.each([
    ["+99:00", "InvalidOffset"],
    [Number.NaN, "InvalidOffset"],
    [19800, "InvalidOffset"],
    ["IST", "UnsupportedTimezone"],
    ["Asia/Nowhere", "UnsupportedTimezone"],
  ])("refuses the meaning %j", (IST, code) => {
    for (const text of texts) expect(tryParseDateTime(text, { zones: { IST } })).toMatchObject({ code });
  });
});

test("throws a DateTimeError that names the cause", () => {
  const read = () => parseDateTime("03/09/2024");
  expect(read).toThrow(DateTimeError);
  expect(read).toThrow(expect.objectContaining({ name: "DateTimeError", code: "InvalidFormat" }));
  expect(read).toThrow(/"03\/09\/2024".*ambiguous/);
});

test("refuses very long text, quoting only its start", () => {
  const fault = tryParseDateTime("1 ".repeat(1_000_000));
  expect(fault).toEqual({ code: "InvalidFormat", message: expect.stringMatching(/^.{60,120}$/) });
});

test("refuses a missing value", () => {
  expect(tryParseDateTime(null as never)).toMatchObject({ code: "InvalidFormat" });
});
