import { hash } from "@moonfeed/core/internal";
import { expect, test } from "vitest";
import { scrape } from "../src/index.ts";
import { site } from "./site.ts";

const printing = (items: object[]) => ({
  origin: "https://example.org/",
  fetch: false,
  extractor: ["node", "-e", `console.log(${JSON.stringify(JSON.stringify({ items }))})`],
});

test.each([
  [{ title: "a\nb", description: "c\nd" }, "a\nb\0c d"],
  [
    { description: 'a<i hidden>b</i><img class="emoji" alt="🎉"><math><msup><mn>2</mn><mn>3</mn></msup></math>' },
    "\0ab23",
  ],
  [
    { content: '<img src="a" data-src="b" width="1"><audio></audio>' },
    '\0<img src="https://example.org/a" width="1"><audio></audio>',
  ],
  [
    { content: '<img data-src="b"><video autoplay></video>' },
    '\0<img src="https://example.org/b"><video controls></video>',
  ],
  [{ content: '<a href="#n" id="n">a</a>' }, '\0<a href="#user-content-n" id="user-content-n">a</a>'],
])("the id of %j is made from it without the repairs of articles", async (item, text) => {
  expect(await scrape(printing([item]))).toMatchObject([{ id: hash(text) }]);
});

test("selected HTML is repaired and gains no breaks, while its id is made from it as it was", async () => {
  const { url } = await site({ "/": "<p>a\nb</p><p>c<i hidden>d</i></p>" });
  expect(
    await scrape({ origin: `${url}/`, selectors: { item: "p", description: "p" } }, { allowPrivate: true }),
  ).toMatchObject([
    { id: hash("\0a b"), contentHtml: "a b" },
    { id: hash("\0cd"), contentHtml: "c" },
  ]);
});

test("a zero date still tells items with one text apart", async () => {
  const items = await scrape(
    printing([
      { title: "a", timestamp: 0 },
      { title: "a", timestamp: 86_400 },
    ]),
  );
  expect(items.map(({ id }) => id)).toEqual(["0", "86400"].map((mark) => `${hash("a\0")}#${hash(mark)}`));
});

test.each(["a\nb", "a b"])(
  "an item that was stored with the title %j is known when another shares its link",
  async (title) => {
    const link = "https://example.org/1";
    const source = printing([
      { title: "a\nb", link },
      { title: "c", link },
    ]);
    expect(await scrape(source, { known: [{ id: link, url: link, title }] })).toMatchObject([{ title: "c" }]);
  },
);

test.each([
  ["<time>3 days ago</time>", "<time>Posted on May 3, 2024</time>"],
  ["<time datetime>2024-05-01</time>", "<time datetime>2024-05-02</time>"],
])("dates that ids were never made from, such as %s, do not tell items apart", async (one, other) => {
  const { url } = await site({ "/": `<p><b>a</b>${one}<p><b>a</b>${other}` });
  const source = { origin: url, selectors: { item: "p", title: "b", pubDate: "time" }, timezone: "Asia/Tokyo" };
  expect(await scrape(source, { allowPrivate: true })).toMatchObject([{ id: hash("a\0"), publishedAt: {} }]);
});
