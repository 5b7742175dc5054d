import { expect, test } from "vitest";
import { scrape } from "../src/index.ts";
import { site } from "./site.ts";

async function read(body, json, pages = {}) {
  const { url, requests } = await site({ "/api": typeof body === "string" ? body : JSON.stringify(body), ...pages });
  return { url, requests, items: await scrape({ origin: `${url}/api`, json }, { allowPrivate: true }) };
}

test("paths fill every field", async () => {
  const issue = {
    id: 7,
    self: "/i/7",
    fields: { summary: "Fish &amp; chips", body: "<p onclick=x()>Text</p>", created: 1700000000000 },
    people: [{ name: "Desk" }, { name: "Other" }],
    labels: [{ name: "Food" }, { name: "Sea" }],
    "media.files": ["/7.jpg", "/7.mp3"],
  };
  const { url, items, requests } = await read(
    { data: { issues: [issue] } },
    {
      item: "data.issues",
      guid: "id",
      title: "fields.summary",
      link: "self",
      description: "$.fields.body",
      pubDate: "fields.created",
      author: "people[0].name",
      category: "labels.name",
      image: "['media.files'].0",
      enclosure: '["media.files"][1]',
    },
  );
  expect(items).toMatchObject([
    {
      id: "7",
      title: "Fish & chips",
      url: `${url}/i/7`,
      contentHtml: "<p>Text</p>",
      publishedAt: { unixSeconds: 1700000000 },
      authors: [{ name: "Desk" }],
      categories: ["Food", "Sea"],
      image: `${url}/7.jpg`,
      attachments: [{ url: `${url}/7.mp3` }],
    },
  ]);
  expect(requests[0].headers.accept).toMatch(/^application\/json/);
});

test.each([
  [".", [{ t: "A" }, { t: "B" }]],
  ["$", [{ t: "A" }, { t: "B" }]],
  ["all[*]", { all: [{ t: "A" }, { t: "B" }] }],
  ["byId", { byId: { a: { t: "A" }, b: { t: "B" } } }],
  ["days.posts", { days: [{ posts: [{ t: "A" }] }, { posts: [{ t: "B" }] }] }],
])("item may be %s", async (item, body) => {
  expect((await read(body, { item, title: "t" })).items).toMatchObject([{ title: "A" }, { title: "B" }]);
});

test.each([
  ["https://example.org/i/{id}", '"a#b?c"', "https://example.org/i/a%23b%3Fc"],
  ["https://example.org/i?id={id}&x=1", '"a&b c"', "https://example.org/i?id=a%26b+c&x=1"],
  ["https://example.org{id}", '"/r/1?x=2"', "https://example.org/r/1?x=2"],
  ["https://example.org/i/{id}", "1234567890123456789", "https://example.org/i/1234567890123456789"],
  ["https://example.org{id}", '"@other.example/"', "https://example.org/@other.example/"],
  ["https://example.org{id}", '".other.example"', "https://example.org/.other.example"],
  ["/{id}", '"/other.example/1"', expect.stringMatching(/^http:\/\/127[^/]+\/other.example\/1$/)],
  ["https://example.org/i/{id}", '"../admin"', "https://example.org/i/..%2Fadmin"],
  ["https://example.org/i/{id}", '"owner/name"', "https://example.org/i/owner/name"],
  ["https://example.org/i/n-{id}.html", '"C# 100%"', "https://example.org/i/n-C%23%20100%25.html"],
  ["https://example.org/i#{id}", '"a b&c"', "https://example.org/i#a%20b%26c"],
  ["https://example.org/i/{id}", "0", "https://example.org/i/0"],
])("the template %s with %s", async (link, id, url) => {
  const { items } = await read(`[{ "id": ${id}, "t": ":1234567890123456789 \\" é" }]`, {
    item: ".",
    title: "#{t}",
    link,
  });
  expect(items).toMatchObject([{ url, title: '#:1234567890123456789 " é' }]);
});

test("next may be a template, which ends the list when its value is missing", async () => {
  const pages = { "/api?after=x%2By": JSON.stringify({ all: [{ t: "B" }], cursor: null }) };
  const json = { item: "all", title: "t", next: "?after={cursor}" };
  const { items, requests } = await read({ all: [{ t: "A" }], cursor: "x+y" }, json, pages);
  expect([items.length, requests.length]).toEqual([2, 2]);
});

test("an empty list is no fault, and a charset inside a string is only text", async () => {
  expect((await read({ all: [] }, { item: "all", title: "t" })).items).toEqual([]);
  const { items } = await read([{ t: "é", d: "<meta charset=latin1>" }], { item: ".", title: "t" });
  expect(items).toMatchObject([{ title: "é" }]);
});

test.each([
  [{ other: [] }, { item: "all", title: "t" }, "NoItems", 'json.item, "all", leads to no list'],
  [[{ t: "A" }], { item: ".", title: "t", link: "/{constructor}" }, "NoItems", /^json.link, /],
  ["<html>", { item: ".", title: "t" }, "InvalidJson", /but HTML/],
  [[], { item: ".", titel: "t" }, "InvalidOption", /json.titel is not a known key/],
])("%j with %j fails", async (body, json, code, message) => {
  const error = await read(body, json).catch((error) => error);
  expect(error.code).toBe(code);
  expect(error.message).toMatch(message);
});
