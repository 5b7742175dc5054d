import { expect, test } from "vitest";
import { isRfc3339, parseRfc3339, parseRssDateTime } from "../src/index.ts";

test.each([
  ["1970-01-01T00:00:01.99Z", 1],
  ["1970-01-01t00:00:00z", 0],
  ["1970-01-01T00:00:00-00:30", 1800],
  ["1990-12-31T15:59:60-08:00", 662688000],
])("RFC 3339 allows %s", (raw, unixSeconds) => {
  expect(parseRfc3339(raw)).toEqual({ raw, unixSeconds });
  expect(isRfc3339(raw)).toBe(true);
});

test.each([
  ["2024-09-03", "InvalidFormat"],
  ["2024-09-03T09:30Z", "InvalidFormat"],
  ["2024-09-03T09:30:00", "InvalidFormat"],
  ["2024-09-03 09:30:00Z", "InvalidFormat"],
  ["2024-09-03T09:30:00+0200", "InvalidFormat"],
  ["2024-09-03T09:30:00Z\n", "InvalidFormat"],
  ["0000-09-03T09:30:00Z", "InvalidYear"],
  ["2024-13-03T09:30:00Z", "InvalidMonth"],
  ["2024-09-31T09:30:00Z", "InvalidDay"],
  ["2024-09-03T24:00:00Z", "InvalidTime"],
  ["2024-09-03T09:30:60Z", "InvalidTime"],
  ["2024-09-03T09:30:00+24:00", "InvalidOffset"],
])("RFC 3339 forbids %j", (text, code) => {
  expect(() => parseRfc3339(text)).toThrow(expect.objectContaining({ code }));
  expect(isRfc3339(text)).toBe(false);
});

test.each(["Tue, 03 Sep 2024 09:30:00 GMT", "3 Sep 24 04:30 EST", "tue,3 sep 2024  11:30 +0200 (CEST)"])(
  "RFC 822 allows %s",
  (raw) => expect(parseRssDateTime(raw)).toEqual({ raw, unixSeconds: 1725355800 }),
);

test.each([
  ["2024-09-03T09:30:00Z", "InvalidFormat"],
  ["Tue, 03 Sep 2024 09:30:00", "InvalidFormat"],
  ["Tuesday, 03 Sep 2024 09:30:00 GMT", "InvalidFormat"],
  ["Tue, 03 Sep 2024 09:30:00 +02:00", "InvalidFormat"],
  ["Tue, 03 Set 2024 09:30:00 GMT", "InvalidMonth"],
  ["Tue, 31 Sep 2024 09:30:00 GMT", "InvalidDay"],
  ["Tue, 03 Sep 2024 24:00:00 GMT", "InvalidTime"],
  ["Tue, 03 Sep 2024 09:30:00 CEST", "UnsupportedTimezone"],
])("RFC 822 forbids %j", (text, code) => {
  expect(() => parseRssDateTime(text)).toThrow(expect.objectContaining({ code }));
});
