import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { launchChromium, NO_CHROMIUM, skipsChromium } from "../../../../testing/chromium.ts";
import { item, rss, served, site } from "./served.ts";

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="500"/>';
const MARKUP = '<img src=x onerror="window.ran=1">';

let browser;
beforeAll(async () => {
  if (skipsChromium) console.warn(`The tests of the served pages are skipped: ${NO_CHROMIUM}`);
  else browser = await launchChromium();
});
beforeEach(({ skip }) => skip(skipsChromium, NO_CHROMIUM));
afterAll(() => browser?.close());

async function open(options = {}) {
  const page = await browser.newPage(options);
  onTestFinished(() => page.close());
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  return { page, complaints };
}

async function sample(options) {
  const origin = await site({
    "/picture": (response) => response.writeHead(200, { "content-type": "image/svg+xml" }).end(PICTURE),
    "/post": "<title>Post</title>",
    "/many": rss(
      Array.from({ length: 25 }, (_, n) => item(`N${n + 1}`, n + 1)),
      "<title>Many</title>",
    ),
  });
  origin.pages["/odd"] = JSON.stringify({
    version: "https://jsonfeed.org/version/1.1",
    title: `</title>${MARKUP}`,
    description: MARKUP,
    items: [
      {
        id: "1",
        url: `${origin.url}/post`,
        title: MARKUP,
        language: '"><b>',
        authors: [{ name: MARKUP }],
        content_html: `<script>window.ran=1</script></div></article><img src="${origin.url}/picture" onload="window.ran=1"><pre>${"wide ".repeat(99)}</pre>`,
      },
      { id: "2", title: "W".repeat(300), content_text: MARKUP },
    ],
  });
  const server = await served(
    ["many", "odd", "broken"].map((label) => ({ origin: `${origin.url}/${label}`, label })),
    options,
  );
  await server.watcher.refresh();
  return { origin, ...server };
}

test("the page shows each source's health, checks and newest items, and leads to them", async () => {
  const { url } = await sample();
  const { page, complaints } = await open();
  await page.goto(url);
  expect(await page.locator(".health").allTextContents()).toEqual(["Failing", "Healthy", "Healthy"]);
  expect(await page.locator(".fault").textContent()).toContain("404");
  const card = page.locator(".source", { hasText: "Many" });
  expect(await card.locator("dd").allTextContents()).toEqual([
    "just now",
    expect.stringMatching(/^in \d\d min$/),
    "25",
  ]);
  expect(await card.locator("li a").allTextContents()).toEqual(["N25", "N24", "N23"]);

  await card.getByRole("link", { name: "N24" }).click();
  expect(await page.locator(":target h2").textContent()).toBe("N24");
  await page.getByRole("link", { name: "Next" }).click();
  await page.waitForURL(/page=2/);
  expect(await page.locator("article h2").allTextContents()).toEqual(["N5", "N4", "N3", "N2", "N1"]);
  expect(complaints).toEqual([]);
});

test.each(["/", "/read/odd", "/read"])("in %s a feed's text stays text, and fits a phone", async (path) => {
  const { url } = await sample();
  const { page, complaints } = await open({ viewport: { width: 320, height: 640 } });
  await page.goto(url + path);
  expect(await page.locator("main").textContent()).toContain(MARKUP);
  expect(await page.locator('script, img[src="x"], [onerror], [onload]').count()).toBe(0);
  expect(await page.evaluate(() => [window.ran, document.documentElement.scrollWidth])).toEqual([undefined, 320]);
  expect(complaints).toEqual([]);
});

test("the policy would stop a script that got in", async () => {
  const { url } = await sample();
  const { page, complaints } = await open();
  await page.goto(`${url}/read/odd`);
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), MARKUP);
  await expect.poll(() => complaints.join()).toMatch(/Content Security Policy/);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test.each([
  ["light", true],
  ["dark", false],
])("the %s theme follows the system", async (colorScheme, isBright) => {
  const { url } = await served([]);
  const { page } = await open({ colorScheme });
  await page.goto(url);
  const { color, backgroundColor } = await page.evaluate(() => {
    const { color, backgroundColor } = getComputedStyle(document.body);
    return { color, backgroundColor };
  });
  const bright = (rgb) => Number(/\d+/.exec(rgb)) > 128;
  expect([bright(backgroundColor), bright(color)]).toEqual([isBright, !isBright]);
});

test("a browser needs the token once, and passes it to no other site", async () => {
  const { url, origin } = await sample({ token: "t0ken-value" });
  const { page } = await open();
  await page.goto(`${url}/read/odd?token=t0ken-value`);
  await expect.poll(() => page.locator(".body img").evaluate((image) => image.naturalWidth)).toBe(2000);
  await page.getByRole("link", { name: "Original" }).click();
  await page.waitForURL(/post/);
  const visits = origin.requests.filter(({ url }) => url === "/picture" || url === "/post");
  expect(visits.map(({ headers }) => headers.referer)).toEqual([undefined, undefined]);
  expect(JSON.stringify(visits)).not.toContain("t0ken-value");
  expect((await page.goto(url)).status()).toBe(200);
});
