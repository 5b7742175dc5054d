import { encodeUrl } from "@moonfeed/core/internal";
import { listFeeds, parseOpml, writeOpml } from "moonfeed";
import { attempt, difference, judgeEach, type Target } from "./target.ts";
import { XML_PIECES } from "./xml.ts";
import { disagreement, type Lint, lint } from "./xmllint.ts";

const LIST = `<?xml version="1.0" encoding="UTF-8"?>
<opml version="2.0" xmlns:x="urn:x">
  <head><title>Feeds</title><dateCreated>Tue, 03 Sep 2024 09:30:00 GMT</dateCreated><ownerName>A</ownerName></head>
  <body>
    <outline text="News &amp; views" x:color="red">
      <outline text="One" title="1" type="rss" xmlUrl="https://example.org/1?a=1&amp;b=2" htmlUrl="/" category="/a,b"/>
      <outline text="Old" isComment="true"><outline type="rss" url="feed://example.org/2"></outline></outline>
    </outline>
    <outline text="Three" xmlUrl="https://example.org/3" description="&lt;b&gt;" language="en" xml:base="a/"/>
  </body>
</opml>`;

/** Lists of feeds: strict against xmllint, and what is read must survive being written and read again. */
export function opmlTarget(seeds: string[]): Target {
  return {
    seeds: [LIST, ...seeds.filter((seed) => /<opml/i.test(seed))],
    pieces: [...XML_PIECES, "<outline>", "</outline>", '<outline xmlUrl="a">', "<body>", ' __proto__="a"'],
    encoding: "latin1",
    check(inputs) {
      const lints = lint(inputs.map((input) => Buffer.from(input, "latin1")));
      return judgeEach(inputs, async (input, index) => {
        const opml = await attempt(() => parseOpml(Buffer.from(input, "latin1")));
        if (opml instanceof Error) return null;
        const again = parseOpml(writeOpml(opml), { strict: true });
        const [before, after] = [opml, again].map((list) => listFeeds(list).map(({ feedUrl }) => feedUrl));
        // The writer percent-encodes URLs, which may make two of them one.
        const encoded = [...new Set(before?.map(encodeUrl))];
        return disagreement(input, opml.diagnostics, lints[index] as Lint) ?? difference("Written", after, encoded);
      });
    },
  };
}
