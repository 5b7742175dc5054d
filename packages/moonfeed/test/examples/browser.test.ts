import { readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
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

test("the page shows ten items of a long feed, and then stops the download", async () => {
  const TOTAL = 20_000;
  let sent = 0;
  let download;
  function* feed() {
    yield '<rss version="2.0"><channel><title>Long</title>';
    while (sent < TOTAL) {
      const body = `<b onclick="track()">Bold</b><script>track()</script><!--${" ".repeat(10_000)}-->`;
      yield `<item><title>Vec&lt;T> ${++sent}</title><description><![CDATA[${body}]]></description></item>`;
    }
    yield "</channel></rss>";
  }
  const page = await open("?feed=long.xml", (response) => {
    download = pipeline(feed, response).then(
      () => "whole",
      ({ code }) => code,
    );
  });

  expect(await page.locator("h1").textContent()).toBe("Long");
  expect(await page.locator("h2").allTextContents()).toEqual(Array.from({ length: 10 }, (_, n) => `Vec<T> ${n + 1}`));
  expect(await page.locator("article > div").first().innerHTML()).toBe("<b>Bold</b>");
  // The page is still open, so it is what hung up. The buffers on the way hold some of the 200 MB.
  expect(await download).toMatch(/ERR_STREAM_PREMATURE_CLOSE|ECONNRESET|EPIPE/);
  expect(sent).toBeLessThan(TOTAL / 4);
});

test("the page starts with its own feed, and says why it cannot show another", async () => {
  const page = await open("");
  expect(await page.locator("h2").last().textContent()).toBe("October");

  await page.getByLabel("Feed").fill("missing.xml");
  await page.getByRole("button").click();
  await page.getByText("Cannot show").waitFor();
  expect(await page.getByRole("status").textContent()).toBe("Cannot show this feed. The server answered 404");
});
