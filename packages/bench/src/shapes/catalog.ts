import { fromPatterns, repeat, type Shape } from "./shape.ts";

const CHANNEL = "<title>t</title><link>https://example.org/</link><description>d</description>";
const ITEM = "<item><guid>№</guid></item>";
const ENTRY = "<entry><id>№</id><title>t</title></entry>";

const rss = (inner: string) => `<rss version="2.0"><channel>${CHANNEL}${inner}</channel></rss>`;
const item = (inner: string) => rss(`<item><guid>g</guid>${inner}</item>`);
const atom = (inner: string) => `<feed xmlns="http://www.w3.org/2005/Atom"><id>f</id>${inner}</feed>`;
const json = (inner: string) => `{"version":"https://jsonfeed.org/version/1.1","title":"t",${inner}}`;
const cdata = (name: string) => (inner: string) => item(`<${name}><![CDATA[${inner}]]></${name}>`);
const xhtml = (inner: string) => atom(`<entry><id>g</id><content type="xhtml"><div>${inner}</div></content></entry>`);
const opml = (inner: string) => `<opml version="2.0"><body>${inner}</body></opml>`;

/** The same long value in every place that reads one with a pattern. */
const everywhere = (value: string) =>
  item(
    "link pubDate author category comments itunes:duration itunes:keywords itunes:episode georss:point slash:comments"
      .split(" ")
      .map((name) => `<${name}>${value}</${name}>`)
      .concat(`<enclosure url="${value}" length="${value}" type="${value}"/><media:content url="${value}"/>`)
      .join(""),
  );

/** Generators aimed at each loop and pattern of the readers and writers. */
export const shapes: Record<string, Shape> = {
  ...fromPatterns("prolog", (inner) => inner + item(""), {
    spaces: "« \n»",
    junk: "«warning <br> < »",
    comments: "«<!--c--><?p?>»",
    declaration: '<?xml version="1.0"« »encoding?>',
    doctypes: "<!DOCTYPE a>«<!DOCTYPE »",
    "doctype-spaces": "<!DOCTYPE« »a« »x>",
    entities: '<!DOCTYPE a [«<!ENTITY e№ "&#65;">»]>',
    "entity-openers": "<!DOCTYPE a [«<!ENTITY »<!ENTITY «e»>]>",
  }),
  ...fromPatterns("items", rss, {
    empty: "«<item/>»",
    "equal-links": "«<item><link>a</link></item>»",
    "long-guids": `«<item><guid>${"g".repeat(17_000)}№</guid></item>»`,
    "counter-ids": "«<item><guid>a</guid></item><item><guid>a#№</guid></item>»",
    unclosed: "«<item><guid>№</guid>»",
    "one-unclosed": `<item><guid>g</guid>«${ITEM}»`,
    "fields-between": `«${ITEM}<category>№</category>»`,
    "names-between": `«${ITEM}<p№:x xmlns:p№="urn:№"/>»`,
    "inherited-authors": `«<dc:creator>№</dc:creator>»«${ITEM}»`,
    "inherited-name": `<managingEditor>«a»</managingEditor><language>«e»</language>«${ITEM}»`,
    "late-base": '«<item><link>№</link></item>»<atom:link rel="self" href="https://example.org/f"/>',
    "long-base": '<atom:link rel="self" href="https://example.org/«a»/"/>«<item><link>№</link></item>»',
    "many-channels": `«</channel><channel>${ITEM}»`,
    "carriage-returns": "«<item><guid>№&</guid></item>\r»",
  }),
  ...fromPatterns(
    "xml",
    item,
    {
      "empty-elements": "«<a/>»",
      "distinct-names": "«<a№/>»",
      "long-names": `«<${"a".repeat(17_000)}№/>»`,
      "long-name": "<«a»>«x»",
      "repeated-attributes": '<a« b=""»/>',
      "loose-attributes": "<a« b c=d /»>",
      "open-quotes": '«<a b="/>»',
      "less-thans": "<title>«<»</title>",
      comparisons: "<title>«a <b c »</title>",
      "end-tag-openers": "«</a »",
      "open-comments": "<title>«<!--»</title>",
      "open-cdata": "<title>«<![CDATA[»</title>",
      "open-instructions": "<title>«<?»</title>",
      "cdata-ends": "<title>«]]>»</title>",
      controls: "<title>a«\x01»</title>",
      "line-ends": "<title>a«\r\n&»</title>",
      "attribute-tabs": '<enclosure url="a«\t»b"/>',
      references: "<title>«a&lt;»</title>",
      "long-references": "<title>&#«0»;&«a»</title>",
      "unclosed-fields": "«<category>№»",
      "unclosed-html": "<description>«<p>a»«</i>»</description>",
      "unclosed-bases": '<title>«<x:a xml:base="a/">»<link>a</link>',
      "mixed-content": "<category>«a<b/>&amp;<![CDATA[c]]>»</category>",
      "false-item-ends": "<title><![CDATA[«</item>»]]></title>",
      rebinding: '«<p:a xmlns:p="urn:№"/>»',
      "long-namespace": '<p:a xmlns:p="«u»">«<p:b№/>»</p:a>',
      "long-categories": `«<category>${"c".repeat(17_000)}№</category>»`,
    },
    { items: 1 },
  ),
  ...fromPatterns("atom", atom, {
    links: '<entry>«<link rel="enclosure" href="https://example.org/№"/>»</entry>',
    "long-base": '<entry xml:base="https://example.org/«a»/">«<link href="№"/>»</entry>',
    people: "<entry>«<author><name>№</name></author>»</entry>",
    base64: '<entry><content mode="base64" type="text/html">«QUJD\n»</content></entry>',
    "long-id": `<id>«é%»</id>«${ENTRY}»`,
  }),
  ...fromPatterns("xhtml", xhtml, {
    prefixed: '«<x:p a="b"/>»',
    spaces: "<x:p« »a« »/>",
    "many-attributes": '<x:p« a№=">"»/><![CDATA[a]]>',
    ampersands: "<![CDATA[<]]><b/>«&a»",
    bases: '«<p xml:base="a/"><a href="b">c</a></p>»',
  }),
  ...fromPatterns("html", cdata("description"), {
    attributes: '<a« title="t" b№»>',
    "open-quotes": '«<a href="»',
    "open-scripts": "«<script></scrip»",
    "open-foreign": "«<svg><math>»",
    tables: "«<table><tr><td>»«</p>»",
    lists: "«<ul><li>»«<li><dd>»",
    misnested: "«<b><i>»«<p>a</b>»",
    footnotes: '«<a id="n№" href="#n№">a</a>»',
    srcset: '<img srcset="«a 1x, »«,»« »b">',
    "srcset-commas": '<img srcset="https://example.org/«a,»« 1»">',
    class: '<code class="«lang-»« lang»!">',
    "url-spaces": '<a href="a« »b«\t»c«../»">',
    scheme: '<a href="«a-»">',
    spaces: "a« \n»<pre>« \n»</pre>«<br>»b",
    references: "«&amp&notit;&#»",
    iframes: '«<iframe src="/№"></iframe>»',
  }),
  ...fromPatterns("title", cdata("title"), {
    tags: "«<b>a</b>»",
    unbalanced: "«<b>»«</i>»",
    "tag-openers": "«<b »<«b»",
    references: "«&amp;&a»",
  }),
  ...fromPatterns("values", everywhere, {
    digits: "«1»x",
    spaces: "1« »,« »x y",
    clock: "«1:»",
    units: "«1h »",
    commas: "«a,»",
    addresses: "«a@b.»",
    dots: "https://example.org/«.a»",
    parentheses: "«(»",
  }),
  ...fromPatterns("dates", rss, {
    zones: "«<item><pubDate>3 Sep 2024 09:30 Europe/Paris</pubDate></item>»",
    "unknown-zones": "«<item><pubDate>3 Sep 2024 09:30 Europe/X№</pubDate></item>»",
    "unknown-months": "«<item><pubDate>3 xyz№ 2024</pubDate></item>»",
    fraction: "<item><pubDate>2024-09-03T09:30:00.«1»Z</pubDate></item>",
  }),
  ...fromPatterns("media", item, {
    contents: '«<enclosure url="/e№"/>»«<media:content medium="audio" url="/m№"/>»',
    groups: '«<media:credit>№</media:credit>»«<media:group><media:content url="/№"/></media:group>»',
    "group-defaults": '<media:group>«<media:thumbnail url="/№"/>»«<media:content url="/№"/>»</media:group>',
    feedburner: '«<enclosure url="/№"/>»«<feedburner:origEnclosureLink>/o№</feedburner:origEnclosureLink>»',
    redirect: "<link>https://www.google.com/url?«a=b&amp;»url=«%41»</link>",
  }),
  ...fromPatterns("podcast", item, {
    persons: "«<podcast:person>№</podcast:person>»",
    chapters: '<psc:chapters>«<psc:chapter start="№" title="t"/>»</psc:chapters>',
    value:
      '<podcast:value type="a" method="b">«<podcast:valueRecipient type="a" address="№" split="1"/>»</podcast:value>',
    sources: '<podcast:alternateEnclosure type="a/b">«<podcast:source uri="/№"/>»</podcast:alternateEnclosure>',
    keywords: "<itunes:keywords>«k№,»</itunes:keywords>",
  }),
  ...fromPatterns("show", rss, {
    categories: '<itunes:category text="«a»">«<itunes:category text="№"/>»</itunes:category>',
    "live-items": '«<podcast:liveItem status="live"><guid>№</guid></podcast:liveItem>»',
    "skip-hours": "<skipHours>«<hour>1</hour>»</skipHours>",
  }),
  ...fromPatterns("json", json, {
    "empty-items": '"items":[«{},»{}]',
    "equal-ids": '"items":[«{"id":"a"},»{}]',
    "long-ids": '"items":[«{"id":1234567890123456789№},»{}]',
    backslashes: '"items":[{"id":"a","content_text":"«\\\\»«\\"»"}]',
    "custom-keys": '"items":[{«"_k№":[1],»"id":"a"}]',
    tags: '"items":[{"id":"a","tags":[«"№",»"a"]}]',
    "number-tags": '"items":[{"id":"a","tags":[«1,»1]}]',
    authors: '"items":[{"id":"a","authors":[«"a",»"a"]}]',
    "raw-line-breaks": '"items":[{"id":"a","content_text":"a«\n»a"}]',
    "last-commas": '"items":[{"id":"a","_a":[«[1,],»]}]',
    spaces: '"items":[{"id":12345678901234567890,« »"title":"t"}]',
  }),
  ...fromPatterns("opml", opml, {
    feeds: '«<outline xmlUrl="https://example.org/№"/>»',
    folders: '«<outline text="№"><outline xmlUrl="/№"/></outline>»',
    attributes: '<outline xmlUrl="/a"« a№="b"»/>',
    "long-namespace": '<outline xmlns:p="urn:«a»">«<outline xmlUrl="/№" p:a="b"/>»</outline>',
    categories: '<outline xmlUrl="/a" category="«№,»"/>',
  }),
  ...fromPatterns(
    "limit",
    (whole) => whole,
    {
      elements: item("«<a>»"),
      containers: "<rss>«<channel>»",
      "closed-html": item("<description>«<b> »«</b>»</description>"),
      outlines: opml("«<outline>»"),
      json: json('"items":[],"_a":«{"a":»'),
      "entity-uses": `<!DOCTYPE a [<!ENTITY e "${repeat(1000, "e")}">]>${item("<title>«&e;»</title>")}`,
    },
    { overLimit: true },
  ),
};
