import { request } from "node:http";
import { parse } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { useBrowser } from "./browser.ts";
import { listenSecurely } from "./certificates.ts";
import { filled, item, rss, site } from "./served.ts";

const NAME = "feeds.example.org";
const open = useBrowser([NAME]);

/** A server behind a proxy that ends TLS, as the manual says to set one up. */
async function behindProxy(access, skip) {
  const origin = await site({ "/": rss([item("A")]) });
  const { url } = await filled([{ origin: origin.url, label: "news" }], access);
  const { port } = await listenSecurely(NAME, skip, (incoming, response) => {
    const headers = { ...incoming.headers, "x-forwarded-proto": "https" };
    const onward = request(url + incoming.url, { method: incoming.method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(onward.on("error", () => response.destroy()));
  });
  const front = `https://${NAME}:${port}`;
  return { front, ...(await open(`${front}/read?token=t0ken`, { ignoreHTTPSErrors: true })) };
}

test("behind a TLS proxy, the sign-in, the cookie and the feeds' links stay on https", async ({ skip }) => {
  const { front, page, texts, click } = await behindProxy({ token: "t0ken" }, skip);
  expect([page.url(), ...(await texts(".entry h2"))]).toEqual([`${front}/read`, "A"]);
  expect(await page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true }]);
  const feed = parse(await (await page.goto(`${front}/all.json`)).text());
  expect([feed.feedUrl, feed.homePageUrl]).toEqual([`${front}/all.json`, `${front}/read`]);
  await page.goto(front);
  await click("Sign out", "button");
  expect([page.url(), ...(await texts("h1"))]).toEqual([`${front}/`, "Sign in"]);
});

test("behind a TLS proxy, a server with no token says what it needs", async ({ skip }) => {
  const { response, texts } = await behindProxy({}, skip);
  expect([response.status(), ...(await texts("main p"))]).toEqual([
    403,
    expect.stringMatching(/behind a proxy.*--token or --public/),
  ]);
});
