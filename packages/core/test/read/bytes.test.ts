import { parse } from "@moonfeed/detect";
import { expect, test } from "vitest";
import { rss } from "../../../../testing/feeds.ts";

const withBody = (body) => rss(`<item><guid>g</guid><description>${body}</description></item>`);

test("an element that an extension keeps has its own text, though the caller uses the bytes again", () => {
  const bytes = Buffer.from(withBody("first ".repeat(99)));
  const keep = { name: "kept", item: (item) => item.child("description") };
  const { kept } = parse(bytes, { extensions: [keep] }).items[0].extensions;
  bytes.write(withBody("other ".repeat(99)));
  parse(bytes);
  expect(kept.value()).toBe("first ".repeat(99).trim());
});

test("an extension may parse another feed before its item's HTML is read", () => {
  const other = withBody(`&lt;b>${"other ".repeat(99)}&lt;/b>`);
  const nested = { name: "nested", item: () => parse(other).items.length };
  const feed = parse(withBody(`&lt;p>${"é ".repeat(200)}&lt;/p>`), { extensions: [nested] });
  expect(feed.items[0].contentHtml).toBe(`<p>${"é ".repeat(200)}</p>`);
});

test("half of a surrogate pair stays in an id, and in what an id is made from", () => {
  const ids = (guid) => parse(rss(`<item><guid>${guid}</guid></item><item><title>${guid}</title></item>`)).items;
  const [half, replaced] = [ids("a\ud83d"), ids("a\ufffd")];
  expect(half[0].id).toBe("a\ud83d");
  expect(half[1].id).not.toBe(replaced[1].id);
});

test.each(["a", "語"])("repairs count characters, not bytes: %s", (letter) => {
  const enclosure = `<enclosure title="<b>${letter.repeat(700)}</b>" url="https://example.org/a.mp3"/>`;
  expect(parse(rss(`<item>${enclosure}</item>`)).items[0].attachments).toHaveLength(1);
  const inner = `<item><title>${letter.repeat(400_000)}</title></item><item><guid>b</guid></item>`;
  const [outer] = parse(rss(`<item>${inner}<link>https://example.org/outer</link></item>`)).items;
  expect(outer.url).toBe("https://example.org/outer");
});

test("the names of an earlier feed do not count towards a limit", () => {
  const named = (prefix, count) =>
    rss(Array.from({ length: count }, (_, n) => `<item><${prefix}${n}/></item>`).join(""));
  const options = { limits: { elements: 65_536 } };
  parse(named("a", 2000), options);
  expect(parse(named("b", 65_000), options).items).toHaveLength(65_000);
});
