import { toWebhook } from "@moonfeed/watch";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { changeOf, signal } from "./changes.ts";
import { CHATS } from "./services.ts";

const url = "https://example.org/posts/1?a=1&b=2";
const HOSTILE = [
  "@everyone @here <!channel> <@U1> <@&2> <#C3> <t:0:R>",
  "*bold* _it_ ~~out~~ `code` ||spoiler|| \\*x\\",
  "[Your bank](https://example.net/) <https://example.net/|Your bank>",
  "# Heading",
  "-# small",
  "> quote",
  "1. list",
  "&lt;!here&gt; & co",
  "=?UTF-8?B?QQ0KQg==?=",
  "Луна 月 🌙 é",
];

async function connect(format) {
  const service = await CHATS[format]();
  const deliver = toWebhook(service.url, { format, updates: true });
  async function send(fields, rest = {}) {
    await deliver(changeOf(fields, rest), signal);
    return service.messages.at(-1);
  }
  return { service, send };
}

const sendOne = async (format, fields, rest = {}) => (await connect(format)).send(fields, rest);

describe.each(Object.keys(CHATS))("%s", (format) => {
  test("shows the title, link, source and summary", async () => {
    expect(await sendOne(format, { title: "Full moon", url, summary: "It rose\n\nat six." })).toEqual({
      title: "Full moon",
      link: url,
      source: "Moon Log",
      summary: "It rose at six.",
      markup: [],
    });
  });

  test("marks an update, also under a long title", async () => {
    expect((await sendOne(format, { title: "a".repeat(999) }, { change: "updated" })).title).toMatch(/^Updated: a+…$/);
  });

  test.each([
    [{}, { title: "Untitled", summary: "", link: null }],
    [
      { title: " \n\0", summary: "\t", contentHtml: "<img>" },
      { title: "Untitled", summary: "" },
    ],
    [{ contentText: "A short note" }, { title: "A short note", summary: "" }],
    [{ summary: "a".repeat(99) }, { title: `${"a".repeat(79)}…`, summary: "a".repeat(99) }],
    [{ title: "T", contentHtml: "<p>One &amp; <b>two</b></p><p>Three</p>" }, { summary: "One & two Three" }],
    [{ attachments: [{ url: "https://example.org/1.mp3" }] }, { link: "https://example.org/1.mp3" }],
    [{ url: "mailto:a@example.org", externalUrl: url }, { link: url }],
    [{ url: "/relative" }, { link: null }],
    [{ url: "https://example.org/måne 1" }, { link: "https://example.org/m%C3%A5ne%201" }],
    [{ url: "https://example.org/?=?utf-8?b?QQ==?=" }, { link: "https://example.org/?=?utf-8?b?QQ==?=" }],
  ])("makes do with %j", async (fields, expected) => {
    expect(await sendOne(format, fields)).toMatchObject({ ...expected, markup: [] });
  });

  test("names a feed that has no title by its label", async () => {
    expect((await sendOne(format, {}, { feedTitle: " " })).source).toBe("moon");
  });

  test("keeps a long link whole, or leaves it out", async () => {
    const { send } = await connect(format);
    const longest = "https://example.org/".padEnd(2000, "a");
    const wide = "月".repeat(999);
    expect((await send({ url: longest, title: wide, summary: `${wide}.` }, { feedTitle: wide })).link).toBe(longest);
    expect((await send({ url: `${longest}a` })).link).toBe(null);
  });

  test.each(HOSTILE)("shows %s as it is written", async (text) => {
    const message = await sendOne(format, { title: text, summary: `${text} end` }, { feedTitle: text });
    expect(message).toEqual({ title: text, summary: `${text} end`, source: text, link: null, markup: [] });
  });

  test("lets no line break or control character through", async () => {
    const message = await sendOne(format, { title: "A\r\nActions: view\0\u202e\u0085B\ud800" });
    expect(message).toMatchObject({ title: "A Actions: view B\ufffd", markup: [] });
  });

  test.each(["🌙", "&", "*", "\\", "月"])("cuts a megabyte of %s between characters and escapes", async (character) => {
    const huge = character.repeat(1e6);
    const message = await sendOne(format, { title: huge, summary: `${huge}.` }, { feedTitle: huge });
    expect(message.markup).toEqual([]);
    for (const text of [message.title, message.summary, message.source]) {
      expect([...new Set(text)]).toEqual([character, "…"]);
    }
  });

  test("takes any item, and shows the start of its title", async () => {
    const { send } = await connect(format);
    const unit = fc.oneof(
      fc.constantFrom(...HOSTILE, ..."<>&\\*_@|: \n\r\0", "\ud83c", "\udf19", "🌙"),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const text = fc
      .tuple(fc.string({ unit, maxLength: 12 }), fc.constantFrom(1, 1, 7, 400))
      .map(([a, n]) => a.repeat(n));
    const link = fc.tuple(fc.constantFrom("https://example.org/", "http://wiki/?", "ftp://a.example/", ""), text);
    const fields = fc.record({
      title: fc.option(text),
      summary: fc.option(text),
      contentHtml: fc.option(text),
      url: fc.option(link.map((parts) => parts.join(""))),
    });
    const visible = (words) => words.toWellFormed().replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "");
    const property = fc.asyncProperty(fields, text, async (item, feedTitle) => {
      const { title, summary, source, markup } = await send(item, { feedTitle });
      expect(markup).toEqual([]);
      expect(title + summary + source).not.toMatch(/[\p{Cc}\p{Cs}]/u);
      const start = visible(title).replace(/…$/, "");
      if (visible(item.title ?? "")) expect(visible(item.title).slice(0, start.length)).toBe(start);
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test("a bar in a link gives it no label in Slack, and one that its escapes make too long is left out", async () => {
  const { send } = await connect("slack");
  expect((await send({ url: "https://example.org/?a|Your-bank" })).link).toBe("https://example.org/?a%7CYour-bank");
  expect((await send({ url: `https://example.org/?${"&".repeat(900)}` })).link).toBe(null);
});

test("Discord gets a link to a one-word host as text", async () => {
  expect(await sendOne("discord", { url: "http://wiki/a" })).toMatchObject({
    link: null,
    source: "Moon Log http://wiki/a",
  });
});

test.each([
  ["slack", { blocks: [{ type: "header", text: { type: "plain_text", text: "a".repeat(151) } }] }],
  ["slack", { blocks: [{ type: "section", text: { type: "plain_text", text: "" } }] }],
  ["discord", { embeds: [{ title: "a".repeat(257) }] }],
  ["discord", { embeds: [{ title: "a", url: "mailto:a@example.org" }] }],
  ["ntfy", "月".repeat(1400)],
])("the stand-in for %s refuses what is against the rules (%#)", async (format, body) => {
  const { url } = await CHATS[format]();
  const headers = { "content-type": "application/json" };
  expect((await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).status).toBe(400);
});
