import { describe, expect, test } from "vitest";
import { scrape, suggestSelectors } from "../src/index.ts";
import { suggestSource } from "../src/internal.ts";
import { framed, LAYOUTS, NO_LISTS, postsOf } from "./layouts.ts";
import { site } from "./site.ts";

async function follow(html) {
  const { url, requests } = await site({ "/": html, "*": "<p>The end" });
  const { selectors, language } = await suggestSource(url, { allowPrivate: true });
  const items = await scrape({ origin: url, selectors, language }, { allowPrivate: true });
  return { url, selectors, items, followedNext: requests.some((request) => request.url !== "/") };
}

describe.each(Object.entries(LAYOUTS))("%s", (_name, [write, shown, count]) => {
  test("gives its items, with the fields that it shows", async () => {
    const posts = postsOf(count);
    const { url, selectors, items, followedNext } = await follow(write(posts));
    const has = (field) => shown.split(" ").includes(field);
    const dayOf = ({ publishedAt }) =>
      publishedAt && new Date(publishedAt.unixSeconds * 1000).toISOString().slice(0, 10);
    const ageOf = ({ publishedAt }) => Math.round((Date.now() / 1000 - publishedAt?.unixSeconds) / 86_400);
    const found = items.map((item) => [item.title, item.url, has("age") ? ageOf(item) : dayOf(item), item.summary]);
    expect(found, JSON.stringify(selectors)).toEqual(
      posts.map((post) => [
        post.title,
        url + post.href,
        has("age") ? post.n : has("date") ? post.iso : null,
        has("summary") ? expect.stringContaining(post.teaser) : null,
      ]),
    );
    expect([items[0].image, followedNext]).toEqual([has("image") ? `${url}/i/1.jpg` : null, has("next")]);
  });

  test("is named by nothing that a new build or post would change", () => {
    const selectors = Object.values(suggestSelectors(write(postsOf(count)), "https://example.org/")).join(" ");
    expect(selectors).not.toMatch(/css-|sc-|kXzPqR|__\w*\d|post-\d|\.(?:text|mt|p|col|flex|rounded)-|category-/);
  });
});

test.each(Object.entries(NO_LISTS))("%s has no list", (_name, html) => {
  expect(suggestSelectors(html, "https://example.org/")).toBeNull();
});

test("plain markup gets plain selectors", () => {
  const html = LAYOUTS["two posts"][0](postsOf(5));
  expect(suggestSelectors(html, new URL("https://example.org/"))).toEqual({
    item: "article",
    title: "h2",
    link: "a@href",
    pubDate: "time",
    description: "p",
  });
});

test("a changelog with no links gives its versions", async () => {
  const posts = postsOf(5);
  const release = (p) => `<h2>2.${9 - p.n}.0 (${p.iso})</h2><ul><li>${p.teaser}</li><li>Less memory.</li></ul>`;
  const { items } = await follow(framed(`<h1>Changes</h1>${posts.map(release).join("")}`));
  expect(items).toMatchObject(
    posts.map((p) => ({
      title: `2.${9 - p.n}.0 (${p.iso})`,
      summary: expect.stringContaining(p.teaser),
      publishedAt: { unixSeconds: Date.parse(p.iso) / 1000 },
    })),
  );
});

test("the link to the next page is not the one back, on the page after", async () => {
  const [write] = LAYOUTS["a bare list with dates"];
  const posts = postsOf(15);
  const page = (n) =>
    `${write(posts.slice(n * 5, n * 5 + 5))}<div class="pager">${n > 0 ? `<a class="btn" href="/?p=${n - 1}">Newer</a>` : ""}${n < 2 ? `<a class="btn" href="/?p=${n + 1}">Older</a>` : ""}</div>`;
  const { url } = await site({ "/": page(0), "/?p=1": page(1), "/?p=2": page(2) });
  const selectors = suggestSelectors(page(0), url);
  expect(await scrape({ origin: url, selectors }, { allowPrivate: true })).toHaveLength(15);
});

test("short titles with numbers are a list, where a menu is none", () => {
  const issues = postsOf(6).map(({ n }) => `<li><a href="/issues/${n}">Issue ${n}</a>`);
  expect(suggestSelectors(framed(`<ul>${issues.join("")}</ul>`), "https://example.org/")?.item).toBe("main li");
});

test("a release keeps its own notes, where a rule and a dated footer follow the last", async () => {
  const posts = postsOf(5);
  const release = (p) => `<a name="r${p.n}"></a><h3>${p.iso} (2.${p.n})</h3><blockquote>${p.teaser}</blockquote><hr>`;
  const { items } = await follow(`${posts.map(release).join("")}<p>Last changed on 2024-04-01</p>`);
  expect(items).toMatchObject(posts.map((p) => ({ title: `${p.iso} (2.${p.n})`, summary: p.teaser })));
});

test("lines that open with a date are items, with or without a link", async () => {
  const posts = postsOf(5);
  const dated = (p) => ({ publishedAt: { unixSeconds: Date.parse(p.iso) / 1000 } });
  const rows = await follow(`<table>${posts.map((p) => `<tr><td>${p.iso}<td>${p.title}`).join("")}</table>`);
  expect(rows.items).toMatchObject(posts.map((p) => ({ title: p.title, ...dated(p) })));
  const line = (p) => `<li>${p.iso}: ${p.title}, see the <a href="${p.href}">notes</a>.</li>`;
  const { url, items } = await follow(`<ul>${posts.map(line).join("")}</ul>`);
  expect(items).toMatchObject(posts.map((p) => ({ url: url + p.href, ...dated(p) })));
});

test("a huge page is judged by its start", () => {
  const html = LAYOUTS["two posts"][0](postsOf(5)) + "<br>".repeat(50_000) + "<div>".repeat(2000);
  expect(suggestSelectors(html, "https://example.org/")?.item).toBe("article");
});
