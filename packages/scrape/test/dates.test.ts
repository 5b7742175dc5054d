import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { readPage } from "../src/internal.ts";

// A Saturday.
const NOW = "2024-06-15T12:00:00Z";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(NOW) });
  onTestFinished(() => vi.useRealTimers());
});

async function dateOf(html, keys = {}, pubDate = "time") {
  const source = { selectors: { item: "p", title: "b", pubDate }, ...keys };
  const { items } = await readPage({ url: "https://example.org/", text: html, source, isFirst: true });
  const seconds = items[0].item.publishedAt?.unixSeconds;
  return seconds === undefined ? null : new Date(seconds * 1000).toISOString().slice(0, 16);
}
const post = (date) => `<p><b>A</b><time>${date}</time>`;

const LONDON = { language: "en-GB", timezone: "Europe/London" };
const BERLIN = { language: "de", timezone: "Europe/Berlin" };

test.each([
  ["6 hours ago", "2024-06-15T06:00"],
  ["6 hours ago", "2024-06-15T06:00", { timezone: "Asia/Tokyo" }],
  ["12 points by quay 3 days ago | 4 comments", "2024-06-12T12:00"],
  ["3 days ago", "2024-06-12T12:00", { timezone: "America/Los_Angeles" }],
  ["6h", "2024-06-15T06:00"],
  ["just now", "2024-06-15T12:00"],
  ["Yesterday at 5pm", "2024-06-14T17:00"],
  ["heute, 18:00 Uhr", "2024-06-15T18:00"],
  ["gestern, 18:00 Uhr", "2024-06-14T16:00", BERLIN],
  ["today, 1:00", "2024-06-15T12:00", { timezone: "Pacific/Tongatapu" }],
  ["vor 2 Stunden", "2024-06-15T10:00"],
  ["il y a 2 heures", "2024-06-15T10:00"],
  ["Publicado hace 2 horas", "2024-06-15T10:00"],
  ["3時間前", "2024-06-15T09:00", { language: "ja" }],
  ["5 godzin temu", "2024-06-15T07:00", { language: "pl" }],
  ["wczoraj, 18:00", "2024-06-14T16:00", { language: "pl", timezone: "Europe/Warsaw" }],
  ["Posted on September 3, 2019 at 6:09 AM • 3 Comments", "2019-09-03T06:09"],
  ["5 min read · Mar 3, 2024", "2024-03-03T00:00"],
  ["Veröffentlicht am 3. März 2024 um 10:00 Uhr", "2024-03-03T09:00", BERLIN],
  ["Veröffentlicht am 3. März 2024 um 10:00 Uhr", "2024-03-03T10:00"],
  ["Opublikowano 3 września 2023 przez redakcję", "2023-09-03T00:00"],
  ["Updated 5 Mar 2024 10:00 CET by the desk", "2024-03-05T09:00", LONDON],
  ["05.04., 10:12 Uhr", "2024-04-05T08:12", BERLIN],
  ["24.12.", "2023-12-24T00:00"],
  ["Mar 5", "2024-03-05T00:00"],
  ["Sep 5", "2023-09-05T00:00"],
  ["Tuesday", "2024-06-11T00:00"],
  ["09:30", "2024-06-15T09:30"],
  ["23:30", "2024-06-14T23:30"],
  ["05/04/2024 10:00", "2024-04-05T09:00", LONDON],
  ["05/04/2024 10:00", "2024-05-04T10:00", { language: "en-us" }],
  ["05/04/24", "2024-04-05T00:00", { language: "fr_FR" }],
  ["24/04/05", "2024-04-05T00:00", { language: "ja" }],
  ["Filed 05-04-2024 by the desk", "2024-04-05T00:00", { language: "nl" }],
  ["Filed 23/04/2024 by the desk", "2024-04-23T00:00"],
  ["05/04", "2024-04-05T00:00", { language: "en-GB" }],
  ["2024-01-05 10:00", "2024-01-05T09:00", BERLIN],
  ["Posted May 3, 2024 at 9:00 by x", "2024-05-03T13:00", { timezone: "America/New_York" }],
  ["2024-01-05", "2024-01-04T18:30", { timezone: "+05:30" }],
  ["2024-01-05T10:00:00Z", "2024-01-05T10:00", BERLIN],
  ["5 Jan 2024 10:00 +0200", "2024-01-05T08:00", BERLIN],
  ["1704448800", "2024-01-05T10:00", BERLIN],
  ["2024-03-31 03:30", "2024-03-31T01:30", BERLIN],
  ["6 hours ago", "2024-06-15T06:00", { language: "The Queen's English" }],
])("%j is %s with %j", async (text, expected, keys) => {
  expect(await dateOf(post(text), keys)).toBe(expected);
});

test.each([
  "05/04/2024",
  "Filed 05/04/2024 at 10:00",
  "05/04",
  "3 comments",
  "5 min read",
  "by May Sun",
  "Read it now",
  "Version 1.2.3",
  "wczoraj, 18:00",
  "31 February 2024",
  "1970-01-01T00:00:00Z",
])("%j is left unread", async (text) => {
  expect(await dateOf(post(text))).toBeNull();
});

test("the page's own language helps with words, but does not settle day and month", async () => {
  expect(await dateOf(`<html lang="pl">${post("5 godzin temu")}`)).toBe("2024-06-15T07:00");
  expect(await dateOf(`<html lang="en">${post("05/04/2024")}`)).toBeNull();
});

test.each(["time", "time@datetime"])("with %s, an empty datetime falls back to the text", async (selector) => {
  expect(await dateOf("<p><b>A</b><time datetime>August 17, 2019</time>", {}, selector)).toBe("2019-08-17T00:00");
});
