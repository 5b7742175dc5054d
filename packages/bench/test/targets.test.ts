import { expect, test } from "vitest";
import { BUNDLES, bundle, checkBundle } from "../src/bundles.ts";
import { drawChart } from "../src/chart.ts";
import { INPUTS } from "../src/inputs.ts";
import { score } from "../src/scorecard.ts";
import { TARGETS } from "../src/targets.ts";

const file = (name, text) => ({ name, text, bytes: Buffer.from(text), encoding: "utf-8" });
const rss = (item) =>
  `<rss version="2.0" xmlns:itunes="http://www.itunes.com/dtds/podcast-1.0.dtd"><channel>${item}</channel></rss>`;
const files = [
  file("tags", rss("<item><description><![CDATA[<p><b>a</b><i>b</i></p>]]></description></item>")),
  file("podcast", rss('<itunes:author>A</itunes:author><item><enclosure url="https://example.org/a.mp3"/></item>')),
  file(
    "atom",
    '<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Привет</title><updated>x</updated></entry></feed>',
  ),
  file(
    "rdf",
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/"><channel/></rdf:RDF>',
  ),
  file(
    "json",
    `{"version":"https://jsonfeed.org/version/1.1","items":[{"id":"1","content_html":"<p>${"x".repeat(600_000)}</p>"}]}`,
  ),
];

test.each([
  ["small", "tags podcast atom rdf"],
  ["large", "json"],
  ["rss", "tags podcast"],
  ["rdf", "rdf"],
  ["atom", "atom"],
  ["json", "json"],
  ["podcasts", "podcast"],
  ["nonLatin", "atom"],
  ["htmlHeavy", "tags json podcast"],
])("the input %s is the files %s", (input, names) => {
  expect(INPUTS[input](files).map(({ name }) => name)).toEqual(names.split(" "));
});

test("dates and bodies are taken as published, unreadable ones too", () => {
  expect(JSON.parse(INPUTS.dates(files)[0].text)).toContain("x");
  expect(JSON.parse(INPUTS.bodies(files.slice(0, 2))[0].text)).toEqual(["<p><b>a</b><i>b</i></p>"]);
});

test.each(TARGETS)("$what names a comparison and its peers", async ({ from: [suite, title], peers }) => {
  const { default: comparisons } = await import(`../src/suites/${suite}.ts`);
  const [, ...others] = Object.keys(comparisons.find((comparison) => comparison.title === title).contenders);
  expect(others).toEqual(expect.arrayContaining(peers));
});

const rows = [
  { name: "moonfeed", speed: 60e6, peakBytes: 300, subject: null },
  { name: "slow", peakBytes: 200, subject: { ratios: [4, 9, 3] } },
  { name: "quick", peakBytes: 600, subject: { ratios: [1.999] } },
  { name: "unable", subject: null },
];

test.each([
  ["speed", ["slow"], 4, "4.00× the speed", "met"],
  ["speed", ["slow", "quick"], 2, "2.00× the speed", "**missed**"],
  ["time", ["slow"], 0.5, "0.25× the time", "met"],
  ["time", ["quick"], 0.5, "0.50× the time", "**missed**"],
  ["memory", ["slow"], 1, "1.50× the memory", "**missed**"],
  ["memory", ["quick"], 1, "0.50× the memory", "met"],
  ["speed", ["unable"], 1, "-", "no such feeds"],
])("%s beside %s with a goal of %s is %s", (measure, peers, goal, figure, result) => {
  const cells = score({ what: "row", peers, measure, goal }, rows);
  expect([cells[2], cells[4]]).toEqual([figure, result]);
});

test("the chart's bars are in proportion to speed, fastest first", () => {
  const widths = [...drawChart(rows, "").matchAll(/class="bar [^>]* width="(\d+)"/g)].map(([, width]) => Number(width));
  expect(widths).toEqual([420, 210, 105]);
});

test.each(BUNDLES)("the bundle of $name from $from is within its budget", async (limits) => {
  const { report, isOver } = await checkBundle(limits);
  expect(isOver, report).toBe(false);
});

test("a bundle one byte past its budget fails", async () => {
  const { gzipped, packages } = await bundle("parseDateTime");
  expect(packages.map(([name]) => name)).toEqual(["datetime"]);
  expect(await checkBundle({ name: "parseDateTime", from: "moonfeed", budget: gzipped })).toMatchObject({
    isOver: false,
  });
  expect(await checkBundle({ name: "parseDateTime", from: "moonfeed", budget: gzipped - 1 })).toMatchObject({
    isOver: true,
  });
});
