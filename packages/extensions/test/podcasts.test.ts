import { parse, parseStream } from "@moonfeed/detect";
import { unknownElements } from "@moonfeed/extensions";
import { expect, test } from "vitest";

const NAMESPACES = `xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"
  xmlns:podcast="https://podcastindex.org/namespace/1.0" xmlns:psc="http://podlove.org/simple-chapters"
  xmlns:googleplay="http://www.google.com/schemas/play-podcasts/1.0" xmlns:media="http://search.yahoo.com/mrss/"`;

const rss = (tags) =>
  `<rss version="2.0" ${NAMESPACES}><channel><title>T</title><link>https://example.org/</link>
  <description>D</description>${tags}</channel></rss>`;
const item = (tags, guid = "1") => `<item><guid>${guid}</guid>${tags}</item>`;
const codes = (feed) => feed.diagnostics.map(({ code }) => code);

test.each([
  ["yes", true],
  ["True", true],
  ["explicit", true],
  ["1", true],
  [" NO ", false],
  ["false", false],
  ["Clean", false],
  ["", null],
])("explicit %j is %s", (text, explicit) => {
  const feed = parse(rss(`<itunes:explicit>${text}</itunes:explicit>`));
  expect(feed.podcast.explicit).toBe(explicit);
  expect(feed.diagnostics).toEqual([]);
});

test.each([
  ["<itunes:duration>long</itunes:duration>", { durationInSeconds: null }],
  ["<itunes:episode>-1</itunes:episode>", { episode: null }],
  ["<itunes:season>two</itunes:season>", { season: null }],
  ["<itunes:episodeType>episodic</itunes:episodeType>", { episodeType: null }],
  ["<itunes:explicit>maybe</itunes:explicit>", { explicit: null }],
  ["<itunes:block>clean</itunes:block>", { block: null }],
  ['<podcast:soundbite startTime="x" duration="5"/>', { soundbites: [{ startInSeconds: null, durationInSeconds: 5 }] }],
  ['<podcast:location geo="geo:95,10">P</podcast:location>', { locations: [{ latitude: null, longitude: null }] }],
  ['<podcast:value><podcast:valueRecipient fee="x"/></podcast:value>', { values: [{ recipients: [{ isFee: null }] }] }],
  ['<psc:chapters><psc:chapter start="x" title="A"/></psc:chapters>', { chapters: [{ startInSeconds: null }] }],
])("%s is null, with one warning, in strict mode too", (tag, expected) => {
  const feed = parse(rss(item(tag)), { strict: true });
  expect(feed.items[0].podcast).toMatchObject(expected);
  expect(codes(feed)).toEqual(["UnreadableValue"]);
});

test("a feed's unreadable value is reported once, with its text and place", () => {
  const feed = parse(
    rss(`<itunes:type>Weekly</itunes:type>${item("")}<itunes:author>A</itunes:author>${item("", "2")}`),
  );
  expect(feed.diagnostics).toMatchObject([
    { message: expect.stringContaining('"Weekly" is not episodic or serial'), path: "/rss/channel/itunes:type" },
  ]);
});

test.each(["0", "00:00:00"])("a duration of %s is unknown, and hides no other", (zero) => {
  const media = '<media:content url="https://example.org/a.mp3" duration="60"/>';
  const feed = parse(rss(item(`<itunes:duration>${zero}</itunes:duration>${media}`)));
  expect(feed.items[0]).toMatchObject({
    podcast: { durationInSeconds: null },
    attachments: [{ durationInSeconds: 60 }],
  });
  expect(feed.diagnostics).toEqual([]);
});

test("declaring the namespaces does not make a podcast", () => {
  expect(parse(rss(item("")))).toMatchObject({ podcast: null, items: [{ podcast: null }] });
});

test.each([
  "<itunes:order>1</itunes:order>",
  "<googleplay:block>no</googleplay:block>",
  "<podcast:txt>t</podcast:txt>",
  '<psc:chapters><psc:chapter start="0"/></psc:chapters>',
  "",
])("an item with %j reads the same whatever came before it", (tag) => {
  const before = item('<itunes:season>1</itunes:season><podcast:txt>x</podcast:txt><psc:chapters version="1"/>', "0");
  const { podcast } = parse(rss(item(tag))).items[0];
  expect(podcast === null).toBe(tag === "");
  expect(parse(rss(before + item(tag))).items[1].podcast).toEqual(podcast);
});

test("episodes share no lists", () => {
  const tag = "<itunes:season>1</itunes:season>";
  const [first, second] = parse(rss(item(tag) + item(tag, "2"))).items;
  for (const value of Object.values(first.podcast)) if (Array.isArray(value)) value.push("x");
  expect(JSON.stringify(second.podcast)).not.toContain('"x"');
});

test("no podcast URL runs code", () => {
  const url = "javascript:alert(1)";
  const tags = `<itunes:image href="${url}"/><itunes:new-feed-url>${url}</itunes:new-feed-url>
    <podcast:funding url="${url}"/><podcast:person href="${url}" img="${url}">P</podcast:person>
    <podcast:license url="${url}">l</podcast:license><podcast:trailer url="${url}"/><podcast:image href="${url}"/>
    <podcast:images srcset="${url} 1w"/><podcast:socialInteract protocol="p" uri="${url}" accountUrl="${url}"/>
    <podcast:remoteItem feedGuid="g" feedUrl="${url}"/><podcast:transcript url="${url}"/><podcast:chapters url="${url}"/>
    <podcast:alternateEnclosure><podcast:source uri="${url}"/></podcast:alternateEnclosure>
    <podcast:contentLink href="${url}"/><psc:chapters><psc:chapter start="0" href="${url}" image="${url}"/></psc:chapters>
    <podcast:liveItem><link>${url}</link><enclosure url="${url}"/></podcast:liveItem>`;
  const feed = parse(rss(tags + item(tags)));
  expect(JSON.stringify([feed.podcast, feed.items]).replace(/"id":"[^"]*"/g, "")).not.toContain("javascript:");
  expect(new Set(codes(feed))).toEqual(new Set(["UnsafeUrl"]));
});

test.each([
  ["<itunes:owner>owner@example.org (Owner)</itunes:owner>", { name: "Owner", email: "owner@example.org" }],
  ["<itunes:owner><name>Owner</name></itunes:owner>", { name: "Owner", email: null }],
  ["<googleplay:email>owner@example.org</googleplay:email>", { name: null, email: "owner@example.org" }],
  ["<itunes:owner><itunes:name/></itunes:owner>", null],
])("the owner in %s is read", (tag, owner) => {
  expect(parse(rss(tag)).podcast.owner).toEqual(owner);
});

test("Google Play's categories count only where Apple has none", () => {
  const feed = parse(rss('<googleplay:category text="Games"/><itunes:category text="Arts"/>'));
  expect(feed).toMatchObject({ categories: ["Arts"], podcast: { categories: [["Arts"]] } });
});

test("a block for one platform does not block the podcast", () => {
  expect(parse(rss('<podcast:block id="google">yes</podcast:block>')).podcast.block).toBeNull();
});

test("a stream yields no live item", async () => {
  const text = rss(`<podcast:liveItem status="live"><guid>live</guid></podcast:liveItem>${item("")}`);
  const stream = parseStream(new Response(text));
  const ids = [];
  for await (const { id } of stream) ids.push(id);
  expect(ids).toEqual(["1"]);
  expect(stream.feed.podcast.liveItems).toMatchObject([{ id: "live", status: "live" }]);
});

test("only the podcast tags that nothing reads are unknown", () => {
  const tags = `<itunes:author>A</itunes:author><googleplay:author>B</googleplay:author><podcast:txt>t</podcast:txt>
    <itunes:unheardOf>1</itunes:unheardOf>`;
  const feed = parse(rss(item("") + item(tags, "2")), { extensions: [unknownElements] });
  expect(feed).toMatchObject({
    podcast: null,
    items: [{ podcast: null }, { extensions: { unknown: [{ text: "1" }] } }],
  });
});
