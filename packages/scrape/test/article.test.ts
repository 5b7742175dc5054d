import { expect, test } from "vitest";
import { scrape } from "../src/index.ts";
import { framed } from "./layouts.ts";
import { site } from "./site.ts";

const TEXT = Array.from(
  { length: 8 },
  (_, n) => `<p>Part ${n} tells, at some length, how the tide came in over the flats.</p>`,
).join("");
const BODY = `<div class="body">${TEXT}<p onclick="x()"><img src="tide.jpg"> <a href="javascript:x()">Run</a></p><script>x()</script></div>`;

async function follow(page, fullText = true, teaser = "Teaser") {
  const { url } = await site({ "/": `<li><a href="/a/1">One</a><p>${teaser}</p>`, "/a/1": page });
  const selectors = { item: "li", title: "a", link: "a", description: "p" };
  const [item] = await scrape({ origin: url, selectors, "full-text": fullText }, { allowPrivate: true });
  return { url, item };
}

test.each([
  ["is found", framed(`<article>${BODY}</article>`), true],
  ["is found in a page that leaves out html and body", `<!doctype html><title>One</title><nav>Home</nav>${BODY}`, true],
  ["is selected, and once where matches are nested", framed(BODY), ".body, .body p"],
])("an article that %s is sanitized, and the teaser stays as the summary", async (_name, page, fullText) => {
  const { url, item } = await follow(page, fullText);
  expect(item).toMatchObject({ summary: "Teaser", summaryHtml: "Teaser" });
  expect(item.contentHtml.match(/Part \d/g)).toHaveLength(8);
  expect(item.contentHtml).toContain(`<img src="${url}/a/tide.jpg">`);
  expect(item.contentHtml).not.toMatch(/x\(\)|Home|Popular/);
});

test.each([
  ["is not there", undefined],
  ["is no web page", (response) => response.writeHead(200, { "content-type": "application/pdf" }).end(TEXT)],
  ["is empty", ""],
  ["has less than the teaser", "<p>Log in</p>"],
  ["is nested too deep", "<div>".repeat(900) + TEXT],
  ["lacks what the selector names", TEXT, ".body"],
])("a page that %s leaves the teaser", async (_name, page, fullText) => {
  expect((await follow(page, fullText, "A teaser of some words")).item.contentHtml).toBe("A teaser of some words");
});

test("a public page's item does not lead to a private address", async () => {
  const { url } = await site({});
  const asked = [];
  const fetch = async (address) => asked.push(address) && new Response(`<li><a href="${url}/1">One</a>`);
  const source = { origin: "https://example.org/", selectors: { item: "li", link: "a" }, "full-text": true };
  expect(await scrape(source, { fetch, allowPrivate: true })).toMatchObject([{ contentHtml: null }]);
  expect(asked).toEqual(["https://example.org/"]);
});
