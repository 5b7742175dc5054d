const NAMESPACES = Object.entries({
  dc: "http://purl.org/dc/elements/1.1/",
  dcterms: "http://purl.org/dc/terms/",
  feedburner: "http://rssnamespace.org/feedburner/ext/1.0",
  georss: "http://www.georss.org/georss",
  gml: "http://www.opengis.net/gml",
  itunes: "http://www.itunes.com/dtds/podcast-1.0.dtd",
  media: "http://search.yahoo.com/mrss/",
  slash: "http://purl.org/rss/1.0/modules/slash/",
  sy: "http://purl.org/rss/1.0/modules/syndication/",
  yt: "http://www.youtube.com/xml/schemas/2015",
  s: "urn:example:shop",
})
  .map(([prefix, uri]) => `xmlns:${prefix}="${uri}"`)
  .join(" ");

const CHANNEL = "<title>t</title><link>https://example.org/</link><description>d</description>";
const ATOM = "<id>1</id><title>t</title><updated>2024-03-05T10:00:00Z</updated>";

/** A valid feed of one item in each XML format, with more children for the item and for the feed. */
export const formats = {
  rss: (item = "", feed = "") =>
    `<rss version="2.0" ${NAMESPACES}><channel>${CHANNEL}${feed}<item><guid>1</guid>${item}</item></channel></rss>`,
  rdf: (item = "", feed = "") =>
    `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" ${NAMESPACES}><channel>${CHANNEL}<items><rdf:Seq><rdf:li rdf:resource="1"/></rdf:Seq></items>${feed}</channel><item rdf:about="1">${item}</item></rdf:RDF>`,
  atom: (item = "", feed = "") =>
    `<feed xmlns="http://www.w3.org/2005/Atom" ${NAMESPACES}>${ATOM}<link href="https://example.org/"/>${feed}<entry>${ATOM}${item}</entry></feed>`,
};

export const { rss, rdf, atom } = formats;
