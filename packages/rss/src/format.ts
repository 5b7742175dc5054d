import type { ExtensionSet } from "@moonfeed/core/internal";
import { quote, type Reading, type XmlFormat } from "@moonfeed/core/internal";
import { atomInRss, builtInExtensions } from "@moonfeed/extensions/internal";
import { FeedError } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";
import { readChannel } from "./channel.ts";
import { readItem } from "./item.ts";

const VERSIONS = ["0.90", "0.91", "0.92", "0.93", "0.94", "1.0", "2.0"];
const REQUIRED = [
  ["title", "MissingChannelTitle"],
  ["link", "MissingChannelLink"],
  ["description", "MissingChannelDescription"],
] as const;

/** RSS 0.90 to 2.0, RDF included, for a reader of several formats. */
export function rssFormat(sets: readonly ExtensionSet[]): XmlFormat {
  return {
    format: "rss",
    roots: ["rss", "rdf"],
    foreignRoot: "rdf",
    namespaces: {
      "": ["http://purl.org/rss/1.0/", "http://my.netscape.com/rdf/simple/0.9/", "http://backend.userland.com/rss2"],
      rdf: ["http://www.w3.org/1999/02/22-rdf-syntax-ns#"],
      enc: ["http://purl.oclc.org/net/rss_2.0/enc#"],
    },
    roles: {
      container: "rss channel items rdf:rdf",
      item: "item",
      text: "title link description language copyright managingeditor webmaster pubdate lastbuilddate category generator docs ttl rating author comments guid source url",
      empty: "enclosure cloud",
      groups: {
        image: "url title link description width height",
        textinput: "title description name link",
        skiphours: "hour",
        skipdays: "day",
      },
    },
    extensions: builtInExtensions(sets, atomInRss()),
    version,
    feedElement: (root) => channelOf(root) ?? root,
    readFeed: readChannel,
    readItem,
    checkRoot,
    checkFeed,
    checkItem,
  };
}

function isRdf(root: Element): boolean {
  return /(^|:)rdf$/i.test(root.name.written);
}

function channelOf(root: Element): Element | undefined {
  return root.all("channel")[0];
}

function version(root: Element): string | null {
  if (!isRdf(root)) return root.attribute("version");
  return root.attributes.some(({ value }) => value.includes("/rdf/simple/0.9")) ? "0.90" : "1.0";
}

function checkRoot(root: Element, reading: Reading): void {
  const found = version(root);
  if (found !== null && VERSIONS.includes(found)) return;
  const message = found === null ? "<rss> has no version" : `The RSS version ${quote(found)} is unknown`;
  reading.report("UnsupportedRssVersion", message, root);
}

function checkFeed(root: Element, reading: Reading, itemCount: number): void {
  const channel = channelOf(root);
  if (channel === undefined) {
    const message = `<${root.name.written}> has no <channel>`;
    if (itemCount === 0 && root.text("title") === null)
      throw new FeedError("MissingChannel", message, reading.placeOf(root));
    reading.report("MissingChannel", message, root);
    return;
  }
  for (const [key, code] of REQUIRED) {
    if (!channel.hasTextIn(key)) reading.report(code, `The channel has no <${key}>`, channel);
  }
}

function checkItem(item: Element, reading: Reading, version: string | null): void {
  if (version !== "2.0") return;
  if (item.parent?.term.key !== "channel") reading.report("MisplacedElement", "<item> belongs in <channel>", item);
  if (!item.hasTextIn("guid") && !item.hasTextIn("link")) {
    reading.report(
      "InvalidRequiredField",
      "The item has neither <guid> nor <link>, so it has no stable identity",
      item,
    );
  }
}
