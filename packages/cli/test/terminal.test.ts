import { expect, test } from "vitest";
import { file, jsonFeed, moonfeed } from "./process.ts";

const CONTROL = /(?!\n)[\p{Cc}\p{Bidi_Control}\u2028\u2029]/u;
const hostile = "a\x1b[2J\x07\x7f\x9b\u202e\u2066\u200f\u2028\rb";
const entry = { id: hostile, title: hostile, tags: [hostile], content_text: hostile, date_published: hostile };
const path = file(`${hostile}.json`, jsonFeed({ title: hostile, language: hostile, items: [entry] }));

test.each(["inspect", "normalize", "parse", "parse --ndjson", "validate", "validate --json"])(
  "%s prints no control character of a feed or its name",
  (command) => {
    const { stdout, stderr } = moonfeed([...command.split(" "), path]);
    expect(stdout).toContain("\\u202e");
    expect(stdout + stderr).not.toMatch(CONTROL);
  },
);

test.each([
  ["a version", ["detect", "-"], '<rss version="2\u202e\x9b"><channel/></rss>'],
  ["a missing file's name", ["inspect", hostile], ""],
  ["an unknown flag", ["inspect", `--${hostile}`, "-"], ""],
  ["an unknown command", [hostile], ""],
])("%s is shown without its control characters", (_, args, input) => {
  const { stdout, stderr } = moonfeed(args, input);
  expect(stdout + stderr).toMatch(/^.+\n$/);
  expect(stdout + stderr).not.toMatch(CONTROL);
});

test("JSON output keeps the values that it escapes", () => {
  expect(JSON.parse(moonfeed(["normalize", path]).stdout).items[0].content_text).toBe(hostile);
  expect(JSON.parse(moonfeed(["validate", "--json", path]).stdout)[0].file).toBe(path);
});

test("a line break in a title cannot forge a line", () => {
  const { stdout } = moonfeed(["inspect", "-"], jsonFeed({ title: "One\nItems: 99" }));
  expect(stdout).toContain("\nTitle: One Items: 99\n");
});
