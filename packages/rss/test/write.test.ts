import { parse, writeFeed } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { rss, thrownBy } from "../../../testing/feeds.ts";
import { HOME, itemBack, POST, site, written } from "../../../testing/writing.ts";

test("writes an ordinary title as plain text", () => {
  expect(written("rss", { title: "Q&A: Vec<T>" })).toContain("<title>Q&amp;A: Vec&lt;T&gt;</title>");
});

test("writes a plain-text body as HTML that shows it", () => {
  expect(itemBack("rss", { contentText: "<b>&copy;\nQ&A" })?.contentHtml).toBe("&lt;b>&amp;copy;<br>\nQ&A");
});

test("writes a lone description once", () => {
  const feed = parse(rss("<item><description>&lt;p>Some words&lt;/p></description></item>"));
  expect(writeFeed(feed, "rss").match(/Some words/g)).toHaveLength(1);
});

test("uses author only for one address", () => {
  expect(written("rss", { url: POST, authors: ["N <n@example.org>"] })).toContain("<author>n@example.org (N)</author>");
  const text = written("rss", { url: POST, authors: ["N <n@example.org>", "M"] });
  expect(text).toContain("<dc:creator>M</dc:creator>");
  expect(text).not.toContain("<author>");
});

test("keeps people whom text cannot hold", () => {
  const people = [
    { name: "@n@example.org", email: null, url: null },
    { name: "(M)", email: "m@localhost", url: HOME },
  ];
  for (const one of people) {
    const item = { url: POST, authors: [one], contributors: people };
    expect(itemBack("rss", item)).toMatchObject(item);
  }
});

test("gives an enclosure the type and length that it requires", () => {
  const text = written("rss", { attachments: [{ url: `${HOME}a.MP3?b=c.zip` }, { url: POST }] });
  expect(text).toContain('length="0" type="audio/mpeg"');
  expect(text).toContain('length="0" type="application/octet-stream"');
});

test.each([
  [{ skipHours: [0, 24] }, "rss.skipHours[1]"],
  [{ skipDays: ["Mon"] }, "rss.skipDays[0]"],
])("refuses %j, which the spec does not allow", (details, path) => {
  expect(thrownBy(() => writeFeed(site({ rss: details }), "rss"))).toMatchObject({ code: "InvalidValue", path });
});

test("an image gets the title and link that it requires from the channel", () => {
  const text = writeFeed(site({ image: `${HOME}i.png` }), "rss").replace(/>\s+</g, "><");
  expect(text).toContain(`<image><url>${HOME}i.png</url><title>Site</title><link>${HOME}</link></image>`);
});
