export { thrownBy } from "../../../testing/feeds.ts";

export const ATOM = "http://www.w3.org/2005/Atom";
export const ITUNES = "http://www.itunes.com/dtds/podcast-1.0.dtd";
export const DC = "http://purl.org/dc/elements/1.1/";
export const DATE = new Date("2030-01-02T03:04:05Z");

const NAMESPACES = `xmlns:itunes="${ITUNES}" xmlns:dc="${DC}" xmlns:atom="${ATOM}" xmlns:media="http://search.yahoo.com/mrss/" xmlns:content="http://purl.org/rss/1.0/modules/content/"`;

export const rss = (inner = "") =>
  `<rss version="2.0" ${NAMESPACES}><channel><title>T</title><link>https://example.org/</link><description>D</description>${inner}</channel></rss>`;

export const item = (inner = "", id = "1") => `<item><guid isPermaLink="false">${id}</guid>${inner}</item>`;

export const atom = (inner = "") =>
  `<feed xmlns="${ATOM}"><id>urn:f</id><title>T</title><updated>2024-03-05T10:00:00Z</updated><author><name>A</name></author>${inner}</feed>`;

export const entry = (inner = "") => `<entry><id>urn:1</id><updated>2024-03-05T10:00:00Z</updated>${inner}</entry>`;

export const rdf = (names: string[], items: string) =>
  `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/" xmlns:dc="${DC}">` +
  `<channel rdf:about="urn:f"><title>T</title><items><rdf:Seq>${names.map((name) => `<rdf:li rdf:resource="${name}"/>`).join("")}</rdf:Seq></items></channel>${items}</rdf:RDF>`;

export const json = (items: object[], keys = {}, indent: string | number = 0) =>
  JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "T", ...keys, items }, null, indent);
