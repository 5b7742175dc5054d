import { once } from "node:events";
import { createServer } from "node:http";
import { PassThrough } from "node:stream";
import { build } from "esbuild";
import { detect } from "moonfeed";

const HOME = "https://example.org/";
const rssStart = (attributes = "") =>
  `<rss version="2.0" ${attributes}><channel><title>Log</title><link>${HOME}</link><description>A log</description>`;
const rssItem = (fields = "", title = "First") =>
  `<item><title>${title}</title><guid>${HOME}${title.length}</guid>${fields}</item>`;
const rss = (items, attributes) => `${rssStart(attributes)}${items}</channel></rss>`;
const atom = (fields = "") =>
  `<feed xmlns="http://www.w3.org/2005/Atom" xml:base="${HOME}"><title>Log</title><entry><title>First</title>${fields}</entry></feed>`;
const RDF = `<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://purl.org/rss/1.0/">
  <channel><title>Log</title></channel><item><title>First</title></item></rdf:RDF>`;
const JSON_FEED =
  '{ "version": "https://jsonfeed.org/version/1.1", "title": "Log", "items": [{ "id": "1", "title": "First" }] }';

/** Every value in a result, at any depth. A library gets the credit wherever it has put the right one. */
const valuesIn = (value) =>
  value instanceof Date
    ? [value.toISOString()]
    : value && typeof value === "object"
      ? Object.values(value).flatMap(valuesIn)
      : [value];

const succeeds = (check) =>
  Promise.resolve()
    .then(check)
    .catch(() => false);

/** A feature that shows in what a library reads from each of these inputs: by default, or else with an option. */
const inResult = (inputs, isRight) => async (library) => {
  const holdsFor = async (read) => {
    const results = await Promise.all(inputs.map((input) => read(input)));
    return results.every((result) => isRight(valuesIn(result), library.items(result)));
  };
  if (await succeeds(() => holdsFor(library.read))) return "yes";
  return (await succeeds(() => holdsFor(library.opted))) ? "option" : "no";
};
const finds = (inputs, ...wanted) => inResult(inputs, (values) => wanted.every((value) => values.includes(value)));
const can = (check) => async (library) => ((await succeeds(() => check(library))) ? "yes" : "no");

const isInstant = (iso) => (values) => values.includes(iso) || values.includes(Date.parse(iso) / 1000);
const dated = (date) => rss(rssItem(`<pubDate>${date}</pubDate>`));
const UNSAFE_BODY = '<p onclick="track()">Text</p><script>track()</script>';
const withUnsafeBody = rss(rssItem(`<description><![CDATA[${UNSAFE_BODY}]]></description>`));

/** Fetches a feed twice from loopback, and gives the results and the requests' headers. */
async function poll(library) {
  const requests = [];
  const server = createServer(({ headers }, response) => {
    requests.push(headers);
    response.writeHead(200, { etag: '"1"', connection: "close" }).end(rss(rssItem()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  try {
    const url = `http://127.0.0.1:${server.address().port}/`;
    const first = await library.fetch(url);
    await library.fetch(url, first);
    return { first, requests };
  } finally {
    server.close();
  }
}

/** The rows of the README's table. Each tries a library, and gives "yes", "option" or "no". */
export const FEATURES = {
  "Reads RSS, RDF and Atom": finds([rss(rssItem()), RDF, atom()], "First"),
  "Reads JSON Feed": finds([JSON_FEED], "First"),
  "Uses the same keys for RSS and Atom": inResult(
    [rss(rssItem(`<link>${HOME}a</link>`)), atom(`<link href="${HOME}a"/>`)],
    (_, [item]) => item.title === "First" && (item.url ?? item.link) === `${HOME}a`,
  ),
  "Keeps a category's `domain`": finds([rss(rssItem('<category domain="urn:x:tags">Moon</category>'))], "urn:x:tags"),
  "Reads Podcasting 2.0 transcripts": finds(
    [
      rss(
        rssItem(`<podcast:transcript url="${HOME}1.vtt" type="text/vtt"/>`),
        'xmlns:podcast="https://podcastindex.org/namespace/1.0"',
      ),
    ],
    `${HOME}1.vtt`,
  ),
  "Reads rarer namespaces, such as PRISM": finds(
    [rss(rssItem("<prism:doi>10.1000/1</prism:doi>"), 'xmlns:prism="http://prismstandard.org/namespaces/basic/3.0/"')],
    "10.1000/1",
  ),
  "Reads your own elements": finds([rss(rssItem("<shop:sku>A-1</shop:sku>"), `xmlns:shop="${HOME}shop"`)], "A-1"),
  "Sanitizes HTML": finds([withUnsafeBody], "<p>Text</p>"),
  "Gives the original HTML": finds([withUnsafeBody], UNSAFE_BODY),
  "Applies `xml:base`, also in HTML": inResult(
    [atom('<link href="a"/><content type="html">&lt;img src="b.png"&gt;</content>')],
    (values) => values.includes(`${HOME}a`) && values.some((value) => String(value).includes(`${HOME}b.png`)),
  ),
  "Parses standard dates": inResult([dated("Tue, 03 Sep 2024 11:30:00 +0200")], isInstant("2024-09-03T09:30:00.000Z")),
  "Parses `3 dic 2024 10:30 CET`": inResult([dated("3 dic 2024 10:30 CET")], isInstant("2024-12-03T09:30:00.000Z")),
  "Uses the feed's declared encoding": finds(
    [Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${rss(rssItem("", "Café"))}`, "latin1")],
    "Café",
  ),
  "Accepts a bare `&`": finds([rss(rssItem("", "Salt & pepper"))], "Salt & pepper"),
  "Reads a cut-off download": finds([`${rssStart()}${rssItem()}<item><title>Sec`], "First"),
  "Streams items": can(async (library) => {
    const source = new PassThrough();
    source.write(rssStart() + rssItem() + rssItem("", "Second"));
    for await (const item of library.stream(source)) return item.title === "First";
  }),
  "Fetches a URL": can(async (library) => valuesIn((await poll(library)).first).includes("First")),
  "Polls with `ETag`": can(async (library) => (await poll(library)).requests[1]["if-none-match"] === '"1"'),
  "Writes RSS, Atom and JSON Feed": can((library) =>
    ["rss", "atom", "json"].every((format) => detect(library.write(format)).format === format),
  ),
  "Edits a feed and keeps all other bytes": can((library) => {
    const text = rss(`<!-- A note -->${rssItem()}`);
    return library.retitle(text, "Diary") === text.replace(">Log<", ">Diary<");
  }),
  "Reads OPML": can(async (library) => {
    const opml = `<opml version="2.0"><body><outline text="Log" xmlUrl="${HOME}feed"/></body></opml>`;
    return valuesIn(await (library.readOpml ?? library.read)(opml)).includes(`${HOME}feed`);
  }),
  "Bundles for browsers, with no polyfills": can(({ module, browserModule = module }) =>
    build({
      entryPoints: [browserModule],
      absWorkingDir: import.meta.dirname,
      // The settings of the repository would lead to the source, not to what users get.
      tsconfigRaw: {},
      bundle: true,
      write: false,
      logLevel: "silent",
    }),
  ),
};
