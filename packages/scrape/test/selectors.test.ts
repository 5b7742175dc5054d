import { describe, expect, test } from "vitest";
import { checkSelectors, scrape } from "../src/index.ts";
import { site } from "./site.ts";

const POSTS = { item: "article", title: "h2", link: "a@href", next: "a.next@href" };
const TITLES = { item: "article", title: "h2" };
const post = (name) => `<article><h2>${name}</h2><a href="/${name}">more</a></article>`;
const page = (names, next) => [...names].map(post).join("") + (next ? `<a class="next" href="${next}">older</a>` : "");
const titles = (items) => items.map(({ title }) => title);
const run = (origin, selectors, options = {}, keys = {}) =>
  scrape({ origin, selectors, ...keys }, { allowPrivate: true, retries: 0, ...options });

async function scrapePage(body, selectors, options = {}, keys = {}) {
  const { url } = await site({ "/news/": body });
  return { url, items: await run(`${url}/news/`, selectors, options, keys) };
}

describe("fields", () => {
  test("an item is read, sanitized and made absolute against its page", async () => {
    const { url, items } = await scrapePage(
      `<article data-id="7"><h2>\n Fish &amp; <em>chips</em>\n&lt;b&gt;now&lt;/b&gt;<script>x()</script></h2>
       <a name="top"></a><a href="posts/7/">more</a><time datetime="2024-03-05T10:00:00Z">Tuesday</time>
       <div class="teaser"><p onclick="x()">Café <img src="p.png"></p><script>x()</script></div>
       <i>Food</i><i>Sea</i><i>Food</i><b>Desk (desk@example.org)</b><audio src="7.mp3"></audio></article>`,
      {
        ...POSTS,
        pubDate: "time@datetime",
        description: ".teaser",
        category: "i",
        author: "b",
        enclosure: "audio",
        image: "img",
        guid: "@data-id",
      },
    );
    expect(items).toMatchObject([
      {
        id: "7",
        title: "Fish & chips <b>now</b>",
        url: `${url}/news/posts/7/`,
        publishedAt: { unixSeconds: Date.UTC(2024, 2, 5, 10) / 1000 },
        summary: "Café",
        contentHtml: `<p>Café <img src="${url}/news/p.png"></p>`,
        categories: ["Food", "Sea"],
        authors: [{ name: "Desk", email: "desk@example.org" }],
        attachments: [{ url: `${url}/news/7.mp3` }],
        image: `${url}/news/p.png`,
      },
    ]);
  });

  test("with no attribute named, a link is its href and a date its datetime", async () => {
    const body =
      '<li><a href="/1">One</a><time datetime="2024-01-01">today</time><li><a href="/2">Two</a><time>2 Jan 2024</time>';
    const { url, items } = await scrapePage(body, { item: "li", link: "a", pubDate: "time" });
    expect(items.map((item) => [item.url, item.publishedAt.unixSeconds])).toEqual([
      [`${url}/1`, 1704067200],
      [`${url}/2`, 1704153600],
    ]);
  });

  test.each(["a@href", "@href", ":scope@href", "a[title='x@y']@HREF"])("%s reads the item itself", async (link) => {
    const { url, items } = await scrapePage('<a href="/1" title="x@y">One</a>', { item: "a", title: ":scope", link });
    expect(items).toMatchObject([{ title: "One", url: `${url}/1` }]);
  });

  test.each(["> h2", "main article h2", "h3, h2"])("%s finds each item's own title", async (title) => {
    const { items } = await scrapePage(`<main>${page("AB")}<article></article></main>`, { item: "article", title });
    expect(titles(items)).toEqual(["A", "B"]);
  });

  test.each(["+ dd", "~ dd"])("%s reads siblings, up to the next item", async (description) => {
    const { items } = await scrapePage("<dl><dt>A<dt>B<dd>b<dt>C<dd>c</dl>", { item: "dt", title: "dt", description });
    expect(items.map(({ title, summary }) => `${title}:${summary}`)).toEqual(["A:null", "B:b", "C:c"]);
  });

  test("remove drops parts of an item and of its siblings, but its date may be one of them", async () => {
    const body = '<dl><dt><a class="vote" href="/up">^</a><a href="/1">A <i>(3)</i></a><dd>Text <u>2 May 2024</u></dl>';
    const selectors = { item: "dt", title: "a", link: "a", description: "+ dd", pubDate: "+ dd u" };
    const { url, items } = await scrapePage(body, { ...selectors, remove: ".vote, i, + dd u" });
    expect(items).toMatchObject([{ title: "A", url: `${url}/1`, contentHtml: "Text", published: "2 May 2024" }]);
  });

  test("a link that would run code is left out", async () => {
    const { items } = await scrapePage('<article><h2>A</h2><a href="javascript:x()">a</a></article>', POSTS);
    expect(items).toMatchObject([{ title: "A", url: null }]);
  });

  test("<base> is the base of items and of the next page", async () => {
    const { url } = await site({
      "/": '<base target="_top"><base href="/deep/"><article><h2>A</h2><a href="a">a</a></article><a class="next" href="2">',
      "/deep/2": page("B"),
    });
    expect((await run(`${url}/`, POSTS)).map((item) => item.url)).toEqual([`${url}/deep/a`, `${url}/B`]);
  });

  test("the origin's password and query are not copied into links", async () => {
    const { url } = await site({ "*": '<article><a href="#one">1</a><p><a href="x">x</a></p></article>' });
    const origin = `${url.replace("//", "//user:hunter2@")}/list?key=s3cr3tvalue`;
    const items = await run(origin, { item: "article", link: "a@href", description: "p" });
    expect(items[0].url).toBe(`${url}/list#one`);
    expect(JSON.stringify(items)).not.toMatch(/hunter2|s3cr3tvalue/);
  });
});

describe("encodings", () => {
  const latin = (head) => Buffer.from(`${head}<article><h2>\x93caf\xe9\x94</h2></article>`, "latin1");
  const typed = (type, body) => (response) => response.writeHead(200, { "content-type": type }).end(body);
  const text = "<article><h2>“café”</h2></article>";
  test.each([
    ["no label", Buffer.from(text)],
    ["<meta charset>", latin('<meta charset="windows-1252">')],
    ["a late <meta charset>", latin(`<!--${"x".repeat(3000)}--><meta charset=iso-8859-1>`)],
    ["http-equiv", latin('<meta http-equiv="Content-Type" content="text/html; charset=ISO-8859-1">')],
    ["the header over <meta>", typed("text/html; charset=latin1", latin('<meta charset="utf-8">'))],
    ["a byte order mark over the header", typed("text/html; charset=latin1", Buffer.from(`\ufeff${text}`, "utf16le"))],
    ["the option over both", typed("text/html; charset=utf-8", latin("<meta charset=utf-8>")), "windows-1252"],
  ])("%s", async (_name, body, encoding) => {
    expect(titles((await scrapePage(body, TITLES, {}, { encoding })).items)).toEqual(["“café”"]);
  });
});

describe("identity", () => {
  test("an item shown twice is one, and known ones are not returned", async () => {
    const { url, pages } = await site({ "/": page("ABA") });
    const known = await run(url, POSTS);
    expect(known.map(({ id }) => id)).toEqual([`${url}/A`, `${url}/B`]);
    pages["/"] = page("DCAB");
    expect(titles(await run(url, POSTS, { known, knownIds: [`${url}/D`] }))).toEqual(["C"]);
  });

  test("an item with no link keeps its id as its age changes", async () => {
    const selectors = { item: "p", title: "b", pubDate: "i" };
    const { url, pages } = await site({ "/": "<p><b>A</b><i>5 minutes ago</i>" });
    const known = await run(url, selectors);
    pages["/"] = "<p><b>B</b><i>just now</i><p><b>A</b><i>2 hours ago</i>";
    expect(titles(await run(url, selectors, { known }))).toEqual(["B"]);
  });

  test.each([
    ["one link", (n) => `<p><a href="/log">Version ${n}</a>`],
    ["one text", (n) => `<p><a>Outage</a><i>2024-01-0${n}</i>`],
  ])("items that come to share %s are each found once", async (name, entry) => {
    const link = name === "one link" ? "a@href" : undefined;
    const { url, pages } = await site({});
    const known = [];
    for (const [shown, count] of [
      ["1", 1],
      ["21", 1],
      ["321", 1],
      ["321", 0],
      ["3", 0],
      ["4", 1],
    ]) {
      pages["/"] = [...shown].map(entry).join("");
      const found = await run(url, { item: "p", title: "a", link, pubDate: "i" }, { known });
      expect(found, shown).toHaveLength(count);
      known.push(...found);
    }
  });
});

describe("next pages", () => {
  test("are followed until enough is new, and no further", async () => {
    const { url, requests } = await site({ "/": page("AB", "?p=2"), "/?p=2": page("CD", "?p=3") });
    expect(titles(await run(url, POSTS, { lengthLeft: 3 }))).toEqual(["A", "B", "C"]);
    expect(requests).toHaveLength(2);
  });

  test("end at a cycle, by way of a fragment or a redirect too", async () => {
    const { url, requests } = await site({
      "/": (response) => response.writeHead(302, { location: "/1" }).end(),
      "/1": page("A", "/2"),
      "/2": page("B", "/1#top"),
    });
    expect(titles(await run(url, POSTS))).toEqual(["A", "B"]);
    expect(requests).toHaveLength(3);
  });

  test("end once max-length items have been passed, so an archive is not announced as news", async () => {
    const { url } = await site({ "/": page("AB", "/2"), "/2": page("CD", "/3"), "/3": page("EF") });
    const known = await run(url, POSTS, { lengthLeft: 99 }, { "max-length": 3 });
    expect(titles(known)).toEqual(["A", "B", "C"]);
    expect(await run(url, POSTS, { known }, { "max-length": 3 })).toEqual([]);
  });

  test("end at maxPages", async () => {
    const { url, requests } = await site({ "*": (response, { url }) => response.end(page("A", `${url}x`)) });
    await run(url, POSTS, { maxPages: 4 });
    expect(requests).toHaveLength(4);
  });

  test("end at a page with no items, or a link that is no address", async () => {
    const { url } = await site({ "/": page("A", "/2"), "/2": "The end", "/js": page("B", "javascript:void(0)") });
    expect(titles(await run(url, POSTS))).toEqual(["A"]);
    expect(titles(await run(`${url}/js`, POSTS))).toEqual(["B"]);
  });

  test("get the headers and password on the origin's site only", async () => {
    const other = await site({ "/3": page("C") });
    const own = await site({ "/": page("A", "/2"), "/2": page("B", `${other.url}/3`) });
    await run(own.url.replace("//", "//u:p@"), POSTS, {}, { headers: { "x-key": "k" } });
    const sent = [...own.requests, ...other.requests].map(({ headers }) => [headers["x-key"], headers.authorization]);
    expect(sent).toEqual([
      ["k", "Basic dTpw"],
      ["k", "Basic dTpw"],
      [undefined, undefined],
    ]);
  });
});

describe("faults", () => {
  test("an item selector that matches nothing", async () => {
    await expect(scrapePage("<p>Redesigned</p>", POSTS)).rejects.toMatchObject({
      code: "NoItems",
      message: 'selectors.item, "article", matches nothing',
    });
  });

  test("items in which no other selector matches", async () => {
    await expect(scrapePage("<article><h3>A</h3></article>", POSTS)).rejects.toMatchObject({ code: "NoItems" });
  });

  test.each(["title", "link", "guid"])("a %s that is found in no item", async (field) => {
    await expect(scrapePage(page("AB"), { ...POSTS, [field]: ".gone" })).rejects.toMatchObject({
      code: "NoItems",
      message: `selectors.${field}, ".gone", finds nothing in any item`,
    });
  });

  test("a page that fails, without its secret", async () => {
    const { url } = await site({});
    const error = await run(`${url}/?key=s3cr3tvalue`, POSTS).catch((error) => error);
    expect(error).toMatchObject({ code: "HttpStatus", status: 404 });
    expect(error.message).not.toContain("s3cr3tvalue");
  });

  test("a private origin, unless it is allowed", async () => {
    const { url, requests } = await site({ "/": page("A") });
    await expect(scrape({ origin: url, selectors: POSTS })).rejects.toMatchObject({ code: "BlockedAddress" });
    expect(requests).toEqual([]);
  });

  test("a public page that leads on to a private one", async () => {
    const { url, requests } = await site({ "/": page("B") });
    const asked = [];
    const fetch = async (address) => asked.push(address) && new Response(page("A", url));
    await expect(run("https://example.org/", POSTS, { fetch })).rejects.toMatchObject({ code: "BlockedAddress" });
    expect([asked, requests]).toEqual([["https://example.org/"], []]);
  });

  test("a later page that is gone does not say that the source is", async () => {
    const { url } = await site({ "/": page("A", "/2"), "/2": (response) => response.writeHead(410).end() });
    await expect(run(url, POSTS)).rejects.toMatchObject({ code: "HttpStatus", status: null });
  });

  test.each(["<svg>", "<b></i>", "<table><tr><td>", "<ul><li>", "<svg><title>"])(
    "an endless run of %s",
    async (tags) => {
      await expect(scrapePage(tags.repeat(80_000), POSTS)).rejects.toMatchObject({ code: "LimitExceeded" });
    },
  );

  test("a page nested past the limit", async () => {
    await expect(scrapePage("<div>".repeat(200_000), POSTS)).rejects.toMatchObject({ code: "LimitExceeded" });
    expect(titles((await scrapePage(`<article><h2>${"<div>".repeat(990)}A`, TITLES)).items)).toEqual(["A"]);
  });

  test.each([
    [{ title: "h2" }, /selectors.item is missing/],
    [{ item: "a[", title: "h2" }, /selectors.item is not a valid CSS selector/],
    [{ item: "a", title: ":nonsense" }, /selectors.title is not a valid CSS selector/],
    [{ item: "a@href", title: "h2" }, /selectors.item must name an element/],
    [{ item: "a", remove: "b@id" }, /selectors.remove must name an element/],
    [{ item: "a", titel: "h2" }, /selectors.titel is not a known key/],
    [{ item: "a", title: 5 }, /selectors.title must be a CSS selector/],
  ])("the selectors %j", (selectors, message) => {
    expect(() => checkSelectors(selectors)).toThrow(message);
  });
});
