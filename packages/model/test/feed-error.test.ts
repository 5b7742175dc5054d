import { inspect } from "node:util";
import { expect, test } from "vitest";
import { FeedError } from "../src/index.ts";

test.each([
  [{}, "Broken"],
  [{ path: "/rss/channel" }, "Broken (at /rss/channel)"],
  [{ line: 3, column: 7 }, "Broken (at line 3, column 7)"],
  [{ path: "/rss", line: 1, column: 2 }, "Broken (at /rss, line 1, column 2)"],
])("the message names the place %j", (place, message) => {
  const fields = { name: "FeedError", code: "InvalidXml", path: null, line: null, column: null, ...place };
  expect(new FeedError("InvalidXml", "Broken", place)).toMatchObject({ ...fields, message });
});

test("it is an Error, and keeps its cause", () => {
  const cause = new Error("reset");
  const error = new FeedError("Network", "Failed", { cause });
  expect(error).toBeInstanceOf(Error);
  expect(error.cause).toBe(cause);
});

test("a server's headers and body can be read, but stay out of logs and JSON", () => {
  const [headers, body] = [{ "set-cookie": "opensesame" }, "opensesame"];
  const error = new FeedError("HttpStatus", "Refused", { status: 429, retryAfterSeconds: 5, headers, body });
  expect([error.status, error.retryAfterSeconds, error.headers, error.body]).toEqual([429, 5, headers, body]);
  expect(inspect(error) + JSON.stringify(error)).not.toContain("opensesame");
});
