import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "moonfeed";
import { describe, expect, test } from "vitest";
import { file, item, items, jsonFeed, moonfeed, root, rss } from "./process.ts";

const FIXTURES = [
  ["RSS 2.0", join(root, "fixtures/rss/full.xml")],
  ["Atom 1.0", join(root, "fixtures/atom/full.xml")],
  ["JSON Feed 1.1", join(root, "fixtures/json/full.json")],
];
const pretty = (value) => `${JSON.stringify(value, null, 2)}\n`;
const record = (args, input) => JSON.parse(moonfeed(["normalize", ...args, "-"], input).stdout);

describe("detect", () => {
  test.each(FIXTURES)("names %s from a path and from standard input", (name, path) => {
    const expected = { status: 0, stdout: `${name}\n`, stderr: "" };
    expect(moonfeed(["detect", path])).toEqual(expected);
    expect(moonfeed(["detect", "-"], readFileSync(path))).toEqual(expected);
  });

  test("gives the format alone where there is no version", () => {
    expect(moonfeed(["detect", "-"], "<rss><channel/></rss>").stdout).toBe("RSS\n");
  });

  test("decodes with --encoding", () => {
    expect(moonfeed(["detect", "--encoding", "utf-16le", "-"], Buffer.from(rss(), "utf16le")).stdout).toBe("RSS 2.0\n");
  });
});

describe("inspect", () => {
  test("prints the feed's lines and its items, with a dash for what is absent", () => {
    const first =
      "<title>First</title><link>https://example.org/1</link><pubDate>Mon, 01 Jan 2024 09:00:00 GMT</pubDate>" +
      "<category>a</category><category>b</category>";
    const channel = "<language>en</language><lastBuildDate>Tue, 02 Jan 2024 01:30:00 +0200</lastBuildDate>";
    expect(moonfeed(["inspect", "-"], rss(channel + item("one", first) + item("two")))).toEqual({
      status: 0,
      stderr: "",
      stdout: `Format: RSS 2.0
Title: T
Home: https://example.org/
Feed URL: -
Language: en
Items: 2
Updated: Tue, 02 Jan 2024 01:30:00 +0200
Updated UTC: 2024-01-01T23:30:00Z

Items:
1. First
   ID: one
   URL: https://example.org/1
   Published: Mon, 01 Jan 2024 09:00:00 GMT
   Categories: a, b
2. -
   ID: two
   URL: -
   Published: -
   Categories: -
`,
    });
  });

  test.each([
    [5, []],
    [2, ["--limit", "2"]],
    [7, ["--limit", "7"]],
  ])("lists %i items with %j, and counts them all", (listed, flags) => {
    const { stdout } = moonfeed(["inspect", ...flags, "-"], rss(items(8)));
    expect(stdout).toContain("\nItems: 8\n");
    expect(stdout.match(/^\d+\. /gm)).toHaveLength(listed);
  });
});

describe("normalize", () => {
  test("prints every key in order, indented by two", () => {
    const source = {
      description: "D",
      home_page_url: "https://example.org/",
      feed_url: "https://example.org/feed.json",
      language: "en",
      authors: [{ name: "Author", url: "https://example.org/a", avatar: "https://example.org/a.png" }],
    };
    const head = {
      id: "1",
      title: "First",
      url: "https://example.org/1",
      external_url: "https://example.org/else",
      language: "fr",
      summary: "S",
      content_text: "Text",
      content_html: "<p>HTML</p>",
    };
    const attachments = [
      {
        url: "https://example.org/1.mp3",
        mime_type: "audio/mpeg",
        title: "A",
        size_in_bytes: 5,
        duration_in_seconds: 6,
      },
    ];
    const [published, updated] = ["1970-01-02T00:00:00Z", "1970-01-03T00:00:00Z"];
    const entry = { ...head, date_published: published, date_modified: updated, tags: ["t"], attachments };
    const { authors, ...metadata } = source;
    const dates = { published, published_unix: 86_400, updated, updated_unix: 172_800 };
    expect(moonfeed(["normalize", "-"], jsonFeed({ ...source, items: [entry] })).stdout).toBe(
      pretty({
        title: "T",
        ...metadata,
        updated: null,
        updated_unix: null,
        authors,
        categories: [],
        items: [{ ...head, ...dates, authors, categories: ["t"], attachments }],
      }),
    );
  });

  test("names an author who has only an address by it", () => {
    const { authors } = record([], rss(item(1, "<author>author@example.org</author>"))).items[0];
    expect(authors).toEqual([{ name: "author@example.org", url: null, avatar: null }]);
  });
});

describe("parse", () => {
  test.each(FIXTURES)("prints the library's model of %s, whole or an item a line", (_, path) => {
    const feed = parse(readFileSync(path));
    expect(JSON.parse(moonfeed(["parse", path]).stdout)).toEqual(feed);
    const lines = moonfeed(["parse", "--ndjson", path]).stdout.trimEnd().split("\n");
    expect(lines.map((line) => JSON.parse(line))).toEqual(feed.items);
  });

  test.each([0, 1, 100, 101, 250])("prints %i items exactly as JSON.stringify would", (count) => {
    const feed = rss(items(count, '<title>"items": []</title>'));
    expect(moonfeed(["parse", "-"], feed).stdout).toBe(pretty(parse(feed)));
  });
});

describe("flags", () => {
  test("HTML is sanitized unless --raw-html", () => {
    const html = '<p onclick="x()">Hi</p>';
    const feed = rss(item(1, `<description><![CDATA[${html}]]></description>`));
    expect(record([], feed).items[0].content_html).toBe("<p>Hi</p>");
    expect(record(["--raw-html"], feed).items[0].content_html).toBe(html);
  });

  test("--base-url resolves relative links", () => {
    const { items } = record(["--base-url", "https://example.net/blog/"], rss(item(1, "<link>post</link>")));
    expect(items[0].url).toBe("https://example.net/blog/post");
  });

  test("--encoding overrides the default", () => {
    const bytes = Buffer.from(rss(item(1, "<title>Café</title>")), "latin1");
    expect(record(["--encoding", "latin1"], bytes).items[0].title).toBe("Café");
  });

  test("--limit keeps the first items", () => {
    expect(record(["--limit", "2"], rss(items(4))).items.map(({ id }) => id)).toEqual(["1", "2"]);
    expect(record(["--limit", "0"], rss(items(4)))).toMatchObject({ title: "T", items: [] });
    expect(moonfeed(["parse", "--ndjson", "--limit", "3", "-"], rss(items(4))).stdout.match(/\n/g)).toHaveLength(3);
  });

  test.each(["", "detect", "inspect", "normalize", "parse", "validate"])("%s --help shows examples", (command) => {
    const { status, stdout } = moonfeed([command, "--help"].filter(Boolean));
    expect(status).toBe(0);
    expect(stdout).toContain(`Examples:\n  moonfeed ${command}`);
  });
});

describe("repairs", () => {
  const broken = file("broken.xml", rss(item(1, "<title>Q & A</title>")));

  test.each(["inspect", "normalize", "parse", "parse --ndjson"])("%s says so, or fails with --strict", (command) => {
    const { status, stdout, stderr } = moonfeed([...command.split(" "), broken]);
    expect(status).toBe(0);
    expect(stdout).toContain("Q & A");
    expect(stderr).toMatch(/^moonfeed: broken.xml: repaired 1 fault .*InvalidXml at line 1.*\n$/);
    expect(moonfeed([...command.split(" "), "--strict", broken])).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^moonfeed: broken.xml: InvalidXml: .*line 1.*\n$/),
    });
  });

  test("a missing element is no repair", () => {
    expect(moonfeed(["inspect", "-"], '<rss version="2.0"><channel/></rss>')).toMatchObject({ status: 0, stderr: "" });
  });

  test("a repair behind a full list of other faults is not passed over in silence", () => {
    const cut = rss(items(120, "<pubDate>soon</pubDate>")).slice(0, -30);
    expect(moonfeed(["inspect", "-"], cut).stderr).toMatch(/^moonfeed: <stdin>: .*repaired.*\n$/);
  });
});

describe("failures", () => {
  const page = file("page.html", "<!doctype html><html><body>Hello</body></html>");

  test.each([
    ["inspect missing.xml", /missing.xml: ENOENT: no such file or directory/],
    ["parse --ndjson missing.xml", /missing.xml: ENOENT: no such file or directory/],
    ["parse .", /\.: EISDIR: .*directory/],
    [`detect ${page}`, /page.html: UnknownFormat: .*HTML/],
    [`parse --ndjson ${page}`, /page.html: UnknownFormat: .*HTML/],
    ["normalize -", /<stdin>: EmptyInput: /],
    ["parse --strct -", /InvalidUsage: unknown option '--strct' \(Did you mean --strict\?\)/],
    ["inspct -", /InvalidUsage: unknown command 'inspct'/],
    ["inspect", /InvalidUsage: missing required argument/],
    ["inspect a b", /InvalidUsage: too many arguments/],
    ["parse --limit 1.5 -", /InvalidUsage: .*--limit.*whole number/],
    ["parse --base-url example.org -", /InvalidUsage: .*--base-url.*full URL/],
    ["parse --encoding utf-9 -", /InvalidUsage: .*--encoding.*known encoding/],
  ])("%s is one line and exit 2", (command, message) => {
    const { status, stdout, stderr } = moonfeed(command.split(" "));
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/^moonfeed: .*\n$/);
    expect(stderr).toMatch(message);
  });

  test("no command shows the help and exits 2", () => {
    expect(moonfeed([])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining("Usage: moonfeed") });
  });
});

test("the umbrella package installs the same command", () => {
  const args = [join(root, "packages/moonfeed/bin.cjs"), "detect", "-"];
  expect(spawnSync(process.execPath, args, { input: rss(), encoding: "utf8" }).stdout).toBe("RSS 2.0\n");
});
