import { parseDateTime, parseRssDateTime } from "@moonfeed/datetime";
import { expect, test } from "vitest";

test("an offset in brackets after GMT counts, except to the strict reader, for which it is a comment", () => {
  const text = "Wed, 3 Jan 2018 09:14:00 GMT(+2)";
  expect(parseDateTime(text).unixSeconds).toBe(Date.UTC(2018, 0, 3, 7, 14) / 1000);
  expect(parseRssDateTime(text).unixSeconds).toBe(Date.UTC(2018, 0, 3, 9, 14) / 1000);
});
