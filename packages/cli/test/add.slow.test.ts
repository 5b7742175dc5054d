import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@moonfeed/detect";
import { describe, expect, test } from "vitest";
import { bin, cwd, file, HEAD, item, items, jsonFeed, moonfeed, rss } from "./process.ts";

const URL = "https://example.org/new";
const ENTRY = ["--title", "New", "--url", URL, "--date", "2024-01-02T00:00:00Z"];
const ATOM = "http://www.w3.org/2005/Atom";
const NEW_ITEM = [
  "<title>New</title>",
  `<link>${URL}</link>`,
  `<guid isPermaLink="true">${URL}</guid>`,
  "<pubDate>Tue, 02 Jan 2024 00:00:00 GMT</pubDate>",
];
const COMPACT_ITEM = `<item>${NEW_ITEM.join("")}</item>`;
const CONTENT = 'xmlns:content="http://purl.org/rss/1.0/modules/content/"';

/** The command's output, with the present moment written as NOW. */
function add(feed, ...flags) {
  const { status, stdout, stderr } = moonfeed(["add", "-", ...ENTRY, ...flags], feed);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const isNow = (date) => Math.abs(Date.now() - Date.parse(date)) < 60_000;
  return stdout.replace(/\w{3}, [\w :]+ GMT|[\d-]{10}T[\d:]{8}Z/g, (date) => (isNow(date) ? "NOW" : date));
}
const ids = (text) => parse(text).items.map(({ id }) => id);
const daysAgo = (days) => `<pubDate>${new Date(Date.now() - days * 86_400_000).toUTCString()}</pubDate>`;

describe("add leaves the rest of the file as it is", () => {
  test("RSS with a mark, tabs, CRLF, comments and CDATA", () => {
    const document = (date, added) =>
      [
        "\ufeff<?xml version='1.0'?>",
        "<!-- <item> é😀 -->",
        "<rss version='2.0' ><channel>",
        "\t<title><![CDATA[<item>]]></title>",
        `\t<lastBuildDate> <!-- old -->${date} </lastBuildDate>`,
        ...added,
        "\t<item>",
        "\t\t<title>Old &#65;</title>",
        "\t</item>",
        "</channel></rss>",
      ].join("\r\n");
    const added = ["\t<item>", ...NEW_ITEM.map((line) => `\t\t${line}`), "\t</item>"];
    expect(add(document("old", []))).toBe(document("NOW", added));
  });

  test.each([
    [rss(item(1)), rss(`<lastBuildDate>NOW</lastBuildDate>${COMPACT_ITEM}${item(1)}`)],
    [rss("<lastBuildDate/>"), rss(`<lastBuildDate>NOW</lastBuildDate>${COMPACT_ITEM}`)],
    ["<rss><channel/></rss>", `<rss><channel><lastBuildDate>NOW</lastBuildDate>${COMPACT_ITEM}</channel></rss>`],
    ...["<channel/>", "<channel></channel>", "<channel>\n  </channel>"].map((channel) => [
      `<rss>\n  ${channel}\n</rss>`,
      `<rss>\n  <channel>\n    <lastBuildDate>NOW</lastBuildDate>\n    <item>\n      ${NEW_ITEM.join("\n      ")}\n    </item>\n  </channel>\n</rss>`,
    ]),
  ])("a channel with no date or no items: %j", (before, after) => {
    expect(add(before)).toBe(after);
  });

  test.each([
    ["", `xmlns="${ATOM}"`],
    ["a:", `xmlns:a="${ATOM}"`],
  ])("Atom with the prefix %j", (a, declaration) => {
    const head = `<${a}feed ${declaration}><${a}author><${a}name>A</${a}name></${a}author>`;
    const old = `<${a}entry><${a}id>urn:1</${a}id></${a}entry></${a}feed>`;
    const entry =
      `<entry><title>New</title><id>${URL}</id><link rel="alternate" type="text/html" href="${URL}"/>` +
      "<published>2024-01-02T00:00:00Z</published><updated>2024-01-02T00:00:00Z</updated>";
    const added = `<updated>NOW</updated>${entry}<content type="html">BODY</content></entry>`
      .replace(/<\/?/g, `$&${a}`)
      .replace("BODY", "<![CDATA[<p>Hi</p>]]>");
    expect(add(head + old, "--content-file", file("body.html", "\ufeff<p>Hi</p>\r\n"))).toBe(head + added + old);
  });

  test("RDF, with its sequence", () => {
    const document = (date, names, elements) =>
      '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" ' +
      `xmlns:dc="http://purl.org/dc/elements/1.1/"><channel><dc:date>${date}</dc:date><items><r:Seq>${names}</r:Seq></items>` +
      `</channel>${elements}</r:RDF>`;
    const [li, old] = [
      (n) => `<r:li r:resource="urn:${n}"/>`,
      (n) => `<item r:about="urn:${n}"><title>${n}</title></item>`,
    ];
    const rdf = 'xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"';
    expect(add(document("2020", li(1) + li(2), old(1) + old(2)), "--keep", "2", "--category", "c")).toBe(
      document(
        "NOW",
        `<rdf:li ${rdf} rdf:resource="${URL}"/>${li(1)}`,
        `<item rdf:about="${URL}" ${rdf}><title>New</title><link>${URL}</link><dc:date>2024-01-02T00:00:00Z</dc:date>` +
          `<dc:subject>c</dc:subject></item>${old(1)}`,
      ),
    );
  });

  const added = { id: URL, url: URL, title: "New", content_text: "", date_published: "2024-01-02T00:00:00Z" };
  const old = [1, 2, 3].map((id) => ({ id: `${id}`, content_text: "x" }));
  test.each([
    ["\t", old, [], [added, ...old]],
    [4, [], [], [added]],
    [0, [], [], [added]],
    [0, old, ["--keep", "2"], [added, old[0]]],
    [2, old, ["--keep", "1"], [added]],
    [2, [{ ...old[0], date_published: "2001-01-01T00:00:00Z" }, old[1]], ["--max-age", "9"], [added, old[1]]],
  ])("JSON Feed indented by %j: %#", (indent, before, flags, after) => {
    const document = (list) =>
      JSON.stringify({ _x: { items: [] }, ...JSON.parse(jsonFeed({ items: list })), _n: 0 }, null, indent)
        .replace(/0(\s*}$)/, "12345678901234567890$1")
        .replaceAll("\n", "\r\n");
    expect(add(document(before), ...flags)).toBe(document(after));
  });

  const ascii = (text) => Buffer.from(text, "latin1");
  test.each([
    ["ISO-8859-1", ascii, "\xe9\x80", "\xe9&#8364;&#128512;"],
    ["US-ASCII", ascii, "e", "&#233;&#8364;&#128512;"],
    ["Shift_JIS", ascii, "\x93\xfa\x95\x5c", "&#233;&#8364;&#128512;"],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le"), "😀", "é€😀"],
    ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(), "😀", "é€😀"],
  ])("a file in %s", (label, encode, old, written) => {
    const head = `<?xml version="1.0" encoding="${label}"?>${HEAD}<!--${old}--><lastBuildDate>`;
    const tail = `${item(1, `<title>${old}</title>`)}</channel></rss>`;
    const name = file("encoded.xml", encode(`${head}</lastBuildDate>${tail}`));
    const body = file("body.html", "<p>é€😀</p>");
    expect(moonfeed(["add", name, ...ENTRY, "--title", "é€😀", "--content-file", body, "-o", name]).status).toBe(0);
    const bytes = readFileSync(join(cwd, name));
    const inner = (text) => encode(text).subarray(encode("").length);
    expect(bytes.indexOf(encode(head))).toBe(0);
    expect(bytes.subarray(-inner(tail).length)).toEqual(inner(tail));
    expect(bytes.includes(inner(`<title>${written}</title>`))).toBe(true);
    expect(parse(bytes, { strict: true }).items[0]).toMatchObject({ title: "é€😀", contentHtml: "<p>é€😀</p>" });
  });
});

describe("add", () => {
  test.each([rss(), `<feed xmlns="${ATOM}"/>`, jsonFeed({})])("keeps what it is given as text in %s", (feed) => {
    const text = 'a < b & "c" ]]>';
    const flags = [
      "--title",
      text,
      "--summary",
      text,
      "--category",
      text,
      "--category",
      "2",
      "--content-file",
      file("b.txt", "<b>"),
    ];
    const [added] = parse(add(feed, ...flags)).items;
    expect(added).toMatchObject({ title: text, summary: text, categories: [text, "2"] });
    expect([added.contentText, added.contentHtml]).toEqual(feed === rss() ? [null, "&lt;b>"] : ["<b>", null]);
  });

  test("dates the entry now unless told", () => {
    const { stdout } = moonfeed(["add", "-", ...ENTRY.slice(0, 4)], rss());
    expect(parse(stdout).items[0].publishedAt.unixSeconds).toBeCloseTo(Date.now() / 1000, -2);
  });

  test("--keep counts the new entry, and keeps the newest of a file that grows at the bottom", () => {
    expect(ids(add(rss(items(3)), "--keep", "3"))).toEqual([URL, "1", "2"]);
    expect(ids(add(rss(item(1, daysAgo(9)) + item(2, daysAgo(5))), "--keep", "2"))).toEqual([URL, "2"]);
  });

  test("--max-age keeps undated entries", () => {
    expect(ids(add(rss(item(1, daysAgo(8)) + item(2) + item(3, daysAgo(6))), "--max-age", "7"))).toEqual([
      URL,
      "2",
      "3",
    ]);
  });

  test("--full removes a body only where a summary and a link stand in for it", () => {
    const body = (text) => `<content:encoded ${CONTENT}>${text}</content:encoded>`;
    const [link, long] = ["<link>https://example.org/a</link>", "word ".repeat(100)];
    const summary = "<description>S</description>";
    const same =
      item(4, link + body("short")) + item(5, `${link}<description>${long}</description>`) + item(6, body(long));
    const before =
      item(1, link + summary + body(long)) + item(2, link + summary + body(long)) + item(3, link + body(long));
    const excerpt = `<description>${"word ".repeat(60).trim()}…</description>`;
    const { stdout, stderr } = moonfeed(["add", "-", ...ENTRY, "--full", "2"], rss(before + same));
    expect(stdout).toContain(
      item(1, link + summary + body(long)) + item(2, link + summary) + item(3, link + excerpt) + same,
    );
    expect(stderr).toContain("kept long descriptions, which may be summaries: 1\n");
    expect(stderr).toMatch(/kept the bodies of entries that have no URL: 1\n$/);
  });

  test("--full removes the body of an RSS entry that add made", () => {
    const body = `<p>${"word ".repeat(100)}end</p>`;
    const first = moonfeed(["add", "-", ...ENTRY, "--content-file", file("long.html", body)], rss()).stdout;
    expect(parse(first).items[0].contentHtml).toBe(body);
    expect(parse(add(first, "--id", "2", "--full", "1")).items[1].contentHtml).toBe(`${"word ".repeat(60).trim()}…`);
  });

  test("--full leaves Atom and JSON Feed valid", () => {
    const entry = (body) => `<entry><id>urn:1</id><link href="urn:a"/><summary>S</summary>${body}</entry>`;
    expect(add(`<feed xmlns="${ATOM}">${entry("<content>B</content>")}</feed>`, "--full", "1")).toContain(entry(""));
    const old = { content_html: "<p>B</p>", id: "1", url: "urn:a", summary: "S", content_text: "B" };
    expect(JSON.parse(add(jsonFeed({ items: [old] }), "--full", "0")).items[1]).toEqual({
      content_text: "S",
      id: "1",
      url: "urn:a",
      summary: "S",
    });
  });

  test("takes a repeated URL under an id of its own", () => {
    expect(ids(add(rss(item(1, `<link>${URL}</link>`)), "--id", "2"))).toEqual(["2", "1"]);
  });

  test.each([
    [rss(item(1, `<link>${URL}</link>`)), [], "DuplicateId"],
    [rss(item(1)), ["--id", "1"], "DuplicateId"],
    [rss(item(1, "<title>Q&A</title>")), [], "InvalidXml: The feed needs repair at line 1"],
    [rss(`${"<item/>".repeat(120)}<item>&</item>`), [], "InvalidXml: The feed needs repair"],
    [rss(item(1)).slice(0, -6), [], "InvalidXml"],
    [Buffer.from(rss("<!-- é -->"), "latin1"), [], "InvalidEncoding"],
    [jsonFeed({ items: [1] }), [], "InvalidType"],
    [`<entry xmlns="${ATOM}"/>`, [], "UnsupportedVersion"],
    [rss(), ["--content-file", "missing.html"], "missing.html: ENOENT"],
    [rss(), ["--url", "javascript://a/%0aalert(1)"], "InvalidUsage"],
    [rss(), ["--date", "soon"], "InvalidUsage"],
    [rss(), ["--keep", "0"], "InvalidUsage"],
  ])("refuses, and leaves the file alone: %#", (feed, flags, message) => {
    const name = file("refused.xml", feed);
    const { status, stderr } = moonfeed(["add", name, ...ENTRY, ...flags, "-o", name]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(message) });
    expect(readFileSync(join(cwd, name))).toEqual(Buffer.from(feed));
  });

  test.skipIf(process.platform === "win32")("leaves the old file whole when the new one does not fit", () => {
    const feed = rss(items(500));
    const name = file("big.xml", feed);
    const command = [process.execPath, bin, "add", name, ...ENTRY, "-o", name];
    const { status, signal, stderr } = spawnSync("sh", ["-c", 'ulimit -f 4; exec "$@"', "sh", ...command], {
      cwd,
      encoding: "utf8",
    });
    expect(status).not.toBe(0);
    expect(signal ?? stderr).toMatch(/SIGXFSZ|EFBIG/);
    expect(readFileSync(join(cwd, name), "utf8")).toBe(feed);
  });
});

test("add indents as the channel does where each entry is on one line", () => {
  expect(add(`<rss version="2.0">\n<channel>\n\t<title>T</title>\n\t${item(1)}\n</channel>\n</rss>`)).toContain(
    "\n\t<item>\n\t\t<title>New</title>",
  );
});

test("add writes a space in the URL as %20", () => {
  expect(add(rss(), "--url", `${URL} post`)).toContain(`<link>${URL}%20post</link>`);
});
