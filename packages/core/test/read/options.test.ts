import { parse } from "@moonfeed/detect";
import { describe, expect, test } from "vitest";
import { atom, json, rss, thrownBy } from "../../../../testing/feeds.ts";

const idsOf = (feed) => feed.items.map(({ id }) => id);

test("a string, its bytes and their buffer read alike", () => {
  const text = rss("<item><guid>1</guid><title>Måne 🌙</title></item>");
  const bytes = new TextEncoder().encode(text);
  for (const input of [bytes, bytes.buffer, Buffer.from(text), `\ufeff${text}`])
    expect(parse(input)).toEqual(parse(text));
});

test("baseUrl comes after xml:base and before the feed's own links", () => {
  const input = rss('<item><link>a</link></item><item xml:base="/x/"><link>b</link></item>');
  const { items } = parse(input, { baseUrl: new URL("https://example.net/feeds/all") });
  expect(items.map(({ url }) => url)).toEqual(["https://example.net/feeds/a", "https://example.net/x/b"]);
});

test("with no base, URLs stay as written", () => {
  const [item] = parse(json([{ id: "1", url: "/a", content_html: '<a href="b">c</a>' }])).items;
  expect(item).toMatchObject({ url: "/a", contentHtml: '<a href="b">c</a>' });
});

test("raw HTML is as published, and the other fields are still text", () => {
  const html = '<P onclick="x()"><img src=a.png>Hi<script>y()</script>';
  const [item] = parse(rss(`<item><guid>1</guid><description><![CDATA[${html}]]></description></item>`), {
    html: "raw",
  }).items;
  expect(item).toMatchObject({ contentHtml: html, summary: "Hi" });
});

test("a body with nothing safe in it counts as absent", () => {
  const entry =
    '<entry><summary type="html">Kept</summary><content type="html">&lt;script>x()&lt;/script></content></entry>';
  expect(parse(atom(entry)).items[0]).toMatchObject({ contentHtml: "Kept", summaryHtml: null });
});

test("zones settles an ambiguous abbreviation", () => {
  const input = rss("<pubDate>Tue, 05 Mar 2024 15:30:00 IST</pubDate>");
  expect(parse(input, { zones: { IST: "+05:30" } }).publishedAt.unixSeconds).toBe(Date.UTC(2024, 2, 5, 10) / 1000);
});

test.each([0, 2, 4000])("maxItems %i stops there, and sees no fault beyond", (maxItems) => {
  const ids = Array.from({ length: 4000 }, (_, id) => String(id));
  const xml = rss(`${ids.map((id) => `<item><guid>${id}</guid></item>`).join("")}<item>&<`);
  const inputs = [xml, new TextEncoder().encode(xml), json([...ids.map((id) => ({ id, content_text: "a" })), 5])];
  for (const input of inputs) {
    const feed = parse(input, { maxItems, strict: true });
    expect(feed.title).toBe("t");
    expect(idsOf(feed)).toEqual(ids.slice(0, maxItems));
  }
});

test.each([
  { html: "text" },
  { html: { embed: true } },
  { html: { allow: { elements: ["script"] } } },
  { maxItems: -1 },
  { maxItems: 1.5 },
  { baseUrl: "example.org" },
  { limits: { depth: Number.NaN } },
])("refuses the option %j", (options) => expect(thrownBy(() => parse(rss(), options)).code).toBe("InvalidOption"));

test("refuses an encoding that does not exist", () => {
  expect(thrownBy(() => parse(Buffer.from(rss()), { encoding: "klingon" })).code).toBe("InvalidEncoding");
});

test("items have their own copies of inherited authors", () => {
  const feed = parse(rss("<managingEditor>Editor</managingEditor><item><guid>1</guid></item>"));
  feed.items[0].authors[0].name = "Changed";
  expect(feed.authors[0].name).toBe("Editor");
});

describe("ids", () => {
  const post =
    "<title>First</title><pubDate>Tue, 05 Mar 2024 10:00:00 GMT</pubDate><description>&lt;p&gt;Måne</description>";
  const input = rss(
    [`<guid>g</guid><link>/a</link>`, "<link>/a</link>", post, `<guid>g</guid>${post}`, `<guid>g</guid>${post}`, post]
      .map((inner) => `<item>${inner}</item>`)
      .join(""),
  );

  // Users store these. The hash was worked out from the recipe in docs/model.md by a separate program.
  test("follow the recipe, which must never change", () => {
    const hash = "b17389c23b1f9ab3";
    expect(idsOf(parse(input))).toEqual(["g", "/a", hash, `g#${hash}`, `g#${hash}-2`, `${hash}#${hash}`]);
  });

  test("do not depend on options", () => {
    const options = { html: "raw", baseUrl: "https://example.net/", zones: { GMT: 60 } };
    expect(idsOf(parse(input, options))).toEqual(idsOf(parse(input)));
  });
});

test("an extension's own prefix for a built-in namespace does not change the built-in fields", () => {
  const input = rss('<item xmlns:m="urn:other"><guid>1</guid><m:title>Not Media RSS</m:title></item>');
  const mine = {
    name: "mine",
    namespaces: { m: "http://search.yahoo.com/mrss/" },
    item: (item) => item.text("m:title"),
  };
  expect(parse(input, { extensions: [mine] })).toEqual(parse(input));
});

test.each([3, 300])("%i categories are listed once each, in order", (count) => {
  const names = Array.from({ length: count }, (_, index) => `c${index}`);
  const categories = [...names, ...names].map((name) => `<category>${name}</category>`).join("");
  expect(parse(rss(categories)).categories).toEqual(names);
});
