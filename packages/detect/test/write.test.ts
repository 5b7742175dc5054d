import { describe, expect, test } from "vitest";
import { thrownBy } from "../../../testing/feeds.ts";
import { back, DATE, HOME, POST, site } from "../../../testing/writing.ts";
import { writeFeed } from "../src/index.ts";

describe("a blog's few keys", () => {
  const blog = site({ items: [{ title: "A", url: POST, contentHtml: "<p>B</p>", publishedAt: DATE }] });

  test("make RSS, with no namespace that it does not use", () => {
    expect(writeFeed(blog, "rss")).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0">
  <channel>
    <title>Site</title>
    <link>https://example.org/</link>
    <description>Site</description>
    <item>
      <title>A</title>
      <link>https://example.org/a</link>
      <guid isPermaLink="true">https://example.org/a</guid>
      <pubDate>Tue, 05 Mar 2024 10:00:00 GMT</pubDate>
      <description><![CDATA[<p>B</p>]]></description>
    </item>
  </channel>
</rss>
`);
  });

  test("make Atom, with the id, date and author that it requires", () => {
    expect(back("atom", blog)).toMatchObject({
      id: HOME,
      updated: "2024-03-05T10:00:00Z",
      authors: [{ name: "Site" }],
      items: [{ id: POST, url: POST, updated: "2024-03-05T10:00:00Z", contentHtml: "<p>B</p>" }],
    });
  });

  test("make a JSON Feed, laid out as JSON.stringify would", () => {
    const item = { id: POST, url: POST, title: "A", content_html: "<p>B</p>", date_published: "2024-03-05T10:00:00Z" };
    const whole = { version: "https://jsonfeed.org/version/1.1", title: "Site", home_page_url: HOME, items: [item] };
    expect(writeFeed(blog, "json")).toBe(`${JSON.stringify(whole, null, 2)}\n`);
    expect(writeFeed(blog, "json", { pretty: false })).toBe(JSON.stringify(whole));
  });
});

test("an unknown format is refused", () => {
  expect(thrownBy(() => writeFeed(site(), "toString" as never)).code).toBe("InvalidOption");
});
