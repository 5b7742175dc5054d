import { describe, expect, test } from "vitest";
import { useBrowser } from "./browser.ts";
import { filled, item, rss, served, site } from "./served.ts";

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="500"/>';
const MARKUP = '<img src=x onerror="window.ran=1">';
const open = useBrowser();

const numbered = (count) =>
  Array.from({ length: count }, (_, n) => item(`N${n + 1}`, n + 1, `<description>Text ${n + 1}</description>`));
const jsonFeed = (fields) => JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "Show", ...fields });

async function sample(options) {
  const origin = await site({
    "/picture": (response) => response.writeHead(200, { "content-type": "image/svg+xml" }).end(PICTURE),
    "/post": "<title>Post</title>",
    "/many": rss(numbered(70), "<title>Many</title>"),
  });
  origin.pages["/odd"] = jsonFeed({
    title: `</title>${MARKUP}`,
    description: MARKUP,
    items: [
      {
        id: "1",
        url: `${origin.url}/post`,
        title: MARKUP,
        language: '"><b>',
        authors: [{ name: MARKUP }],
        attachments: [{ url: `https://example.org/${"W".repeat(300)}`, mime_type: MARKUP }],
        content_html: `<script>window.ran=1</script></div></article><img src="${origin.url}/picture" onload="window.ran=1"><pre>${"wide ".repeat(99)}</pre>`,
      },
      { id: "2", title: "W".repeat(300), content_text: MARKUP },
    ],
  });
  const sources = [
    { origin: `${origin.url}/many`, label: "many", "max-length": 60, folders: ["News", "Local"] },
    { origin: `${origin.url}/odd`, label: "odd", folders: [MARKUP] },
    { origin: `${origin.url}/broken`, label: "broken", folders: ["News"] },
  ];
  return { origin, ...(await filled(sources, options)) };
}

/** The page of an item that has these fields. */
async function openItem(fields, feed = {}) {
  const origin = await site({
    "/": jsonFeed({ ...feed, items: [{ id: "1", title: "One", content_text: "Text", ...fields }] }),
  });
  const { url } = await filled([{ origin: origin.url, label: "show" }]);
  return { url, ...(await open(`${url}/items/show/1`)) };
}

describe("the sources", () => {
  test("are listed with their health, checks and counts, those in trouble first", async () => {
    const { texts, complaints } = await open((await sample()).url);
    expect(await texts(".source .health")).toEqual(["Failing", "Healthy", "Healthy"]);
    expect(await texts(".source:nth-child(2) .facts > span")).toEqual([
      expect.stringMatching(/^60 of 70/),
      expect.stringMatching(/just now$/),
      expect.stringMatching(/in \d\d min$/),
    ]);
    expect(complaints).toEqual([]);
  });

  test("are filtered by name, folder and health together", async () => {
    const { page, texts, click } = await open((await sample()).url);
    await page.getByLabel("Folder").selectOption("News");
    await click("Filter", "button");
    expect(await texts(".name a")).toEqual(["broken", "Many"]);
    expect(await texts(".chips a")).toEqual(["All 2", "Failing 1", "Healthy 1"]);
    await click("Healthy");
    expect(await texts(".name a")).toEqual(["Many"]);
    await page.getByLabel("Name or address").fill("BROK");
    await click("Filter", "button");
    expect(await texts(".empty")).toEqual(["No source matches. Show all"]);
    await click(/^All/);
    expect(await texts(".name a")).toEqual(["broken"]);
  });

  test("take a line each, a hundred to a page, and a filter holds on the next page", async () => {
    const sources = Array.from({ length: 300 }, (_, n) => ({
      origin: `http://127.0.0.1:9/${n}`,
      label: `${n % 2 ? "odd" : "even"} ${n}`,
    }));
    const { page, texts, click } = await open(`${(await served(sources)).url}/?q=odd`);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(100 * 45);
    await click("Next");
    expect(await texts(".name a")).toEqual(Array.from({ length: 50 }, (_, n) => `odd ${201 + 2 * n}`));
  });
});

describe("the items", () => {
  test("are a compact list that leads to each item and its source", async () => {
    const { page, texts, click, complaints } = await open(`${(await sample()).url}/read`);
    expect(await texts(".entry:nth-child(3) > *")).toEqual(["N70", "Many · 10 Mar 2024", "Text 70"]);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThan(50 * 100);
    await click("Older");
    expect((await texts(".entry h2")).at(-1)).toBe("N11");
    expect(await texts(".pager > *")).toEqual(["← Newer", "No older items", ""]);
    await click("N12");
    expect(await texts("h1, .body")).toEqual(["N12", "Text 12"]);
    await click("Many");
    expect(await texts(".cut")).toEqual([
      expect.stringMatching(/^Only the newest 60 of its 70 items are kept.*--max-length/),
    ]);
    expect(complaints).toEqual([]);
  });

  test("are searched from the page, and the search has a feed", async () => {
    const { url, get } = await sample();
    const { page, texts, click } = await open(`${url}/read`);
    await page.getByRole("searchbox").fill("text 33");
    await click("Search", "button");
    expect(await texts(".entry h2")).toEqual(["N33"]);
    const path = await page.getByRole("link", { name: "JSON" }).getAttribute("href");
    expect(JSON.parse((await get(path)).body)).toMatchObject({ title: "Search: text 33", items: [{ title: "N33" }] });

    await page.getByRole("searchbox").clear();
    await page.keyboard.insertText("東".repeat(5000));
    await click("Search", "button");
    expect(await texts("h1")).toEqual(["Search"]);
  });
});

describe("an item's page", () => {
  test.each([
    ["https://example.org/1", "AUDIO/MPEG", "audio"],
    ["https://example.org/1.MP3?from=feed", undefined, "audio"],
    ["https://example.org/1.m4a", "application/octet-stream", "audio"],
    ["https://example.org/1.mp3", "mp3", "audio"],
    ["https://example.org/1.webm", undefined, "video"],
    ["https://example.org/1", "Video/MP4", "video"],
  ])("has one player for %s of type %s, and the duration", async (url, mime_type, tag) => {
    const attachments = [
      { url: "https://example.org/notes.pdf" },
      { url, mime_type, duration_in_seconds: 3723 },
      { url: "https://example.org/2.ogg" },
    ];
    const { page, texts } = await openItem({ attachments });
    expect(await page.locator("audio, video").evaluateAll((all) => all.map((one) => [one.localName, one.src]))).toEqual(
      [[tag, url]],
    );
    expect(await texts(".duration")).toEqual(["1:02:03"]);
  });

  test("adds no player to the one in its text", async () => {
    const url = "https://example.org/1.mp3";
    const { page } = await openItem({
      attachments: [{ url }],
      content_html: `<audio controls><source src="${url}?_=1"></audio>`,
    });
    expect(await page.locator("audio").count()).toBe(1);
  });

  test("tells its files apart", async () => {
    const { texts } = await openItem({
      attachments: [
        {
          url: "https://example.org/part%201.mp3?x=1",
          mime_type: "audio/mpeg",
          size_in_bytes: 25_400_000,
          duration_in_seconds: 65,
        },
        { url: "https://example.org/part%202.mp3", mime_type: "audio/mpeg" },
        { url: "https://example.org/3.pdf", title: "Slides", size_in_bytes: 9000 },
      ],
    });
    expect(await texts(".files li")).toEqual([
      "part 1.mp3 audio/mpeg · 25.4 MB · 1:05",
      "part 2.mp3 audio/mpeg",
      "Slides application/pdf · 9 KB",
    ]);
  });

  test.each([
    ["a feed in Arabic", "ar-EG", "Linux 7", "rtl"],
    ["Hebrew that starts with a Latin name", undefined, "Linux יוצאת בגרסה חדשה היום", "rtl"],
    ["English that starts with an Arabic word", "en", "سلام is how they greet", "ltr"],
    ["a language whose tag only starts alike", "arn", "Mari mari", "ltr"],
  ])("and its line in the list follow the direction of %s", async (_name, language, title, direction) => {
    const { page, url } = await openItem({ title, content_text: title }, { language });
    const directions = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((one) => getComputedStyle(one).direction));
    expect(await directions("h1, .body")).toEqual([direction, direction]);
    await page.goto(`${url}/read`);
    expect(await directions(".entry h2, .opening")).toEqual([direction, direction]);
  });

  test("puts white behind a transparent image in the dark", async () => {
    const { page } = await open(`${(await sample()).url}/items/odd/2`, { colorScheme: "dark" });
    expect(await page.locator(".body img").evaluate((image) => getComputedStyle(image).backgroundColor)).toBe(
      "rgb(255, 255, 255)",
    );
  });
});

test.each(["/nothing", "/read/nothing", "/items/many/999", "/items/many/x", "/feeds/nothing.rss"])(
  "%s gives a page with a way back",
  async (path) => {
    const { response, texts, click } = await open((await sample()).url + path);
    expect([response.status(), ...(await texts("h1"))]).toEqual([404, "Not found"]);
    await click("Back to the sources");
    expect(await texts("h1")).toEqual(["Sources"]);
  },
);

test.each(["/", "/read/odd", "/read", "/items/odd/1", "/items/odd/2", `/read?q=${encodeURIComponent(MARKUP)}`])(
  "in %s a feed's text stays text, and fits a phone",
  async (path) => {
    const { url } = await sample({ token: "t" });
    const { page, complaints } = await open(`${url}/?token=t`, { viewport: { width: 320, height: 640 } });
    await page.goto(url + path);
    expect(await page.locator("main").textContent()).toContain(MARKUP);
    expect(await page.locator('script, img[src="x"], [onerror], [onload]').count()).toBe(0);
    expect(await page.evaluate(() => [window.ran, document.documentElement.scrollWidth])).toEqual([undefined, 320]);
    expect(complaints).toEqual([]);
  },
);

test("the policy would stop a script that got in", async () => {
  const { page, complaints } = await open(`${(await sample()).url}/items/odd/2`);
  await page.evaluate((markup) => document.body.insertAdjacentHTML("beforeend", markup), MARKUP);
  await expect.poll(() => complaints.join()).toMatch(/Content Security Policy/);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test.each([
  ["light", true],
  ["dark", false],
])("the %s theme follows the system", async (colorScheme, isBright) => {
  const { page } = await open((await served([])).url, { colorScheme });
  const { color, backgroundColor } = await page.evaluate(() => {
    const { color, backgroundColor } = getComputedStyle(document.body);
    return { color, backgroundColor };
  });
  const bright = (rgb) => Number(/\d+/.exec(rgb)) > 128;
  expect([bright(backgroundColor), bright(color)]).toEqual([isBright, !isBright]);
});

describe("the token", () => {
  const TOKEN = "t0ken+value";

  test("is needed once, leaves the address bar, and is passed to no other site", async () => {
    const { url, origin } = await sample({ token: TOKEN });
    const { page, texts, click } = await open(`${url}/read?token=${TOKEN}&q=wide`);
    expect(page.url()).toBe(`${url}/read?q=wide`);
    expect(await texts(".help")).toEqual([
      expect.stringMatching(/^A feed reader needs the token too.*as the password/),
    ]);
    await click(MARKUP);
    await expect.poll(() => page.locator(".body img").evaluate((image) => image.naturalWidth)).toBe(2000);
    await click("Original");
    const visits = origin.requests.filter(({ url }) => url === "/picture" || url === "/post");
    expect(visits.map(({ headers }) => headers.referer)).toEqual([undefined, undefined]);
    expect(JSON.stringify(visits)).not.toContain("t0ken");
    expect((await page.goto(url)).status()).toBe(200);
  });

  test("is asked for in a form, which leads on to the page, until the browser signs out", async () => {
    const { url } = await sample({ token: TOKEN });
    const { page, texts, click } = await open(`${url}/read/many`);
    await page.getByLabel("Token").fill("wrong");
    await click("Sign in", "button");
    expect(await texts("[role=alert]")).toEqual(["That is not the token. Try again."]);
    await page.getByLabel("Token").fill(` ${TOKEN} `);
    await click("Sign in", "button");
    expect([page.url(), ...(await texts("h1"))]).toEqual([`${url}/read/many`, "Many"]);

    await click("Sign out", "button");
    expect(await texts("h1")).toEqual(["Sign in"]);
    expect(await page.context().cookies()).toEqual([]);
    await page.goBack();
    expect(await page.content()).not.toContain("Many");
    expect((await page.goto(`${url}/read/many`)).status()).toBe(401);
  });

  test("that a browser keeps sending as a password does not undo the sign-out", async () => {
    const { url } = await sample({ token: TOKEN });
    const { texts, click } = await open(url, { extraHTTPHeaders: { authorization: `Basic ${btoa(`me:${TOKEN}`)}` } });
    await click("Sign out", "button");
    expect(await texts("h1")).toEqual(["Sign in"]);
  });
});
