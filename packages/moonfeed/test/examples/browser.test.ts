import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { launchChromium, NO_CHROMIUM, skipsChromium } from "../../../../testing/chromium.ts";
import { listen } from "../../../../testing/loopback.ts";
import { example } from "./setting.ts";

let browser;
let files;
beforeAll(async () => {
  if (skipsChromium) return;
  const { outputFiles } = await build({
    entryPoints: [example("browser/main.js")],
    bundle: true,
    format: "esm",
    // The repository's tsconfig leads to the source for Node, in place of the built packages.
    tsconfigRaw: {},
    write: false,
  });
  files = {
    "/": ["text/html", readFileSync(example("browser/index.html"))],
    "/feed.xml": ["application/rss+xml", readFileSync(example("browser/feed.xml"))],
    "/dist/main.js": ["text/javascript", outputFiles[0].text],
  };
  browser = await launchChromium();
});
beforeEach(({ skip }) => skip(skipsChromium, NO_CHROMIUM));
afterAll(() => browser?.close());

async function open(query, answerOthers = (response) => response.writeHead(404).end()) {
  const origin = await listen((request, response) => {
    const file = files[request.url.split("?")[0]];
    if (file) response.writeHead(200, { "content-type": file[0] }).end(file[1]);
    else answerOthers(response);
  });
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(`${origin}/${query}`);
  await page.getByRole("status").filter({ hasNotText: "Loading" }).waitFor();
  return page;
}

const BODY =
  '<b onclick="track()">Bold</b><script>track()</script>&hellip;<a href="java&Tab;script&colon;track()">x</a>';
const numbered = (write) => Array.from({ length: 500 }, (_, index) => write(`Vec&lt;T> ${index + 1}`)).join("");

test.each(
  Object.entries({
    RSS: `<rss version="2.0"><channel><title>Long</title>${numbered(
      (title) => `<item><title>${title}</title><description><![CDATA[${BODY}]]></description></item>`,
    )}</channel></rss>`,
    Atom: `<feed xmlns="http://www.w3.org/2005/Atom"><title>Long</title>${numbered(
      (title) => `<entry><title>${title}</title><content type="html"><![CDATA[${BODY}]]></content></entry>`,
    )}</feed>`,
  }),
)("the page shows ten items of a long feed in %s, with safe HTML", async (_, feed) => {
  const page = await open("?feed=long.xml", (response) => response.end(feed));
  expect(await page.locator("h1").textContent()).toBe("Long");
  expect(await page.locator("h2").allTextContents()).toEqual(Array.from({ length: 10 }, (_, n) => `Vec<T> ${n + 1}`));
  expect(await page.locator("article > div").first().innerHTML()).toBe("<b>Bold</b>…<a>x</a>");
});

test("the page starts with its own feed, and says why it cannot show another", async () => {
  const page = await open("");
  expect(await page.locator("h2").last().textContent()).toBe("October");

  await page.getByLabel("Feed").fill("missing.xml");
  await page.getByRole("button").click();
  await page.getByText("Cannot show").waitFor();
  expect(await page.getByRole("status").textContent()).toBe("Cannot show this feed. The server answered 404");
});
