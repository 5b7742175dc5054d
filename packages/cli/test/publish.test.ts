import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@moonfeed/detect";
import { describe, expect, test } from "vitest";
import { cwd, file, item, items, jsonFeed, moonfeed, rss } from "./process.ts";

const read = (name) => readFileSync(join(cwd, name), "utf8");
const withBody = (html, attributes = "") =>
  rss(item(1, `<link>https://example.org/a/</link><description${attributes}><![CDATA[${html}]]></description>`));
const bodyOf = (text) => parse(text, { html: "raw" }).items[0].contentHtml;

describe("convert", () => {
  const html = '<p style="color:red"><a href="b">Hi</a></p><iframe src="https://example.org/v"></iframe>';

  test.each(["rss", "atom", "json"])("writes valid %s with the HTML as published, if asked", (format) => {
    const { status, stdout } = moonfeed(["convert", "-", "--to", format, "--raw-html"], withBody(html));
    expect(status).toBe(0);
    expect(parse(stdout, { strict: true })).toMatchObject({
      format,
      title: "T",
      items: [{ url: "https://example.org/a/" }],
    });
    expect(bodyOf(stdout)).toBe(html.replace('"b"', '"https://example.org/a/b"'));
  });

  test("sanitizes by default, and says so", () => {
    const { stdout, stderr } = moonfeed(["convert", "-", "--to", "json"], withBody("<p>a</p><script>b</script>"));
    expect(bodyOf(stdout)).toBe("<p>a</p>");
    expect(stderr).toContain("sanitized the HTML of 1 of the items (--raw-html");
  });

  test("keeps where links under xml:base lead, with the rest of the HTML as published", () => {
    const { stdout, stderr } = moonfeed(
      ["convert", "-", "--to", "json", "--raw-html"],
      withBody('<a href="b">b</a>', ' xml:base="https://example.net/"'),
    );
    expect(bodyOf(stdout)).toContain('href="https://example.net/b"');
    expect(stderr).not.toContain("sanitized");
  });

  test.each(["rss", "atom"])("takes a missing title and link from the items' host for %s, and says so", (format) => {
    const feed = "<rss><channel><item><link>https://www.example.net/a/b</link></item></channel></rss>";
    const { status, stdout, stderr } = moonfeed(["convert", "-", "--to", format], feed);
    expect([status, parse(stdout)]).toMatchObject([
      0,
      { title: "example.net", homePageUrl: "https://www.example.net/" },
    ]);
    expect(stderr).toMatch(/no title, so it is called example\.net\n.*no link/);
  });

  test("carries unknown elements, and names what the format cannot carry", () => {
    const feed = rss('<copyright>C</copyright><x:y xmlns:x="urn:x">z</x:y>');
    expect(moonfeed(["convert", "-", "--to", "rss"], feed)).toMatchObject({
      stdout: expect.stringContaining(">z</x:y>"),
      stderr: "",
    });
    expect(moonfeed(["convert", "-", "--to", "json"], feed).stderr).toMatch(
      /^moonfeed: JSON Feed cannot carry: .*extensions.unknown, rights/,
    );
  });

  test.each([
    ["<title>Q&A</title>", "repaired 1 fault"],
    ["<link>javascript:a()</link>", "left out or changed 1 value"],
  ])("says what it changed of %s", (inside, notice) => {
    expect(moonfeed(["convert", "-", "--to", "rss"], rss(item(1, inside))).stderr).toContain(notice);
  });

  test("gives the result an address of its own", () => {
    const { stdout } = moonfeed(
      ["convert", "-", "--to", "atom", "--feed-url", "https://example.org/atom"],
      jsonFeed({ feed_url: "https://example.org/json" }),
    );
    expect(parse(stdout).links).toMatchObject([
      { rel: "self", url: "https://example.org/atom", mimeType: "application/atom+xml" },
    ]);
  });

  test.each([[[]], [["--to", "html"]]])("needs a format: %j", (flags) => {
    expect(moonfeed(["convert", "-", ...flags], rss())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("InvalidUsage"),
    });
  });
});

describe("merge", () => {
  const site = (name, ...days) =>
    file(
      `${name}.json`,
      jsonFeed({
        title: name,
        home_page_url: `https://${name}.example.org/`,
        items: days.map((day, id) => ({
          id: `${id}`,
          title: name + day,
          content_html: "<p>a</p><script>b</script>",
          date_published: `2024-01-0${day}T00:00:00Z`,
        })),
      }),
    );
  const feeds = [site("a", 1, 4), site("b", 2, 3)];

  test("keeps the newest items of all feeds, each once, sanitized and with its source", () => {
    const { stdout } = moonfeed(["merge", ...feeds, feeds[0], "--to", "rss", "--title", "All", "--limit", "3"]);
    const merged = parse(stdout, { strict: true, html: "raw" });
    expect(merged).toMatchObject({ format: "rss", title: "All" });
    expect(merged.items.map(({ title, source, contentHtml }) => [title, source.title, contentHtml])).toEqual([
      ["a4", "a", "<p>a</p>"],
      ["b3", "b", "<p>a</p>"],
      ["b2", "b", "<p>a</p>"],
    ]);
  });

  test("writes the first feed's format unless told", () => {
    const { stdout, stderr } = moonfeed(["merge", ...feeds]);
    expect(parse(stdout)).toMatchObject({ format: "json", title: "a, b" });
    expect(stderr).toContain("items.source");
  });

  test("writes nothing if a feed cannot be read", () => {
    const { status, stderr } = moonfeed(["merge", "missing.xml", ...feeds, "-o", file("planet.xml", "old")]);
    expect([status, read("planet.xml")]).toEqual([2, "old"]);
    expect(stderr).toContain("missing.xml: ENOENT");
  });
});

describe("-o", () => {
  test("replaces the input through a symbolic link, and keeps its mode", () => {
    const target = join(cwd, file("real.xml", rss(items(2))));
    chmodSync(target, 0o640);
    symlinkSync("real.xml", join(cwd, "link.xml"));
    const { ino } = statSync(target);
    expect(moonfeed(["convert", "link.xml", "--to", "atom", "-o", "link.xml"])).toMatchObject({
      status: 0,
      stdout: "",
    });
    expect(parse(read("real.xml"))).toMatchObject({ format: "atom", items: { length: 2 } });
    expect(lstatSync(join(cwd, "link.xml")).isSymbolicLink()).toBe(true);
    expect(statSync(target).mode & 0o777).toBe(0o640);
    expect(statSync(target).ino).not.toBe(ino);
    expect(readdirSync(cwd).filter((name) => name.startsWith("real"))).toEqual(["real.xml"]);
  });

  test("leaves the file alone when the feed cannot be written", () => {
    const { status, stderr } = moonfeed(["convert", "-", "--to", "rss", "-o", file("kept.xml", "old")], jsonFeed({}));
    expect([status, read("kept.xml")]).toEqual([2, "old"]);
    expect(stderr).toContain('MissingField: "homePageUrl"');
  });

  test.each([
    ["nowhere/feed.xml", "ENOENT"],
    [".", "EISDIR"],
  ])("names %s when it cannot be saved", (path, code) => {
    const { status, stderr } = moonfeed(["convert", "-", "--to", "rss", "-o", path], rss());
    expect([status, stderr]).toEqual([2, expect.stringContaining(`moonfeed: ${path}: ${code}`)]);
  });
});
