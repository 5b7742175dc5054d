import { fromPatterns, repeat, type Shape } from "./shape.ts";

const CHANNEL = "<title>t</title><link>https://example.org/</link><description>d</description>";
const ITEM = "<item><guid>№</guid></item>";
const ENTRY = "<entry><id>№</id><title>t</title></entry>";
/** V8 hashes a string of over 16,383 characters by its length alone. */
const KEY = `${"k".repeat(17_000)}№`;
/** Just under the longest name, and the longest base. */
const NAME = "n".repeat(8000);
const HOST = "a.".repeat(1000);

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
    version: '<?xml version="1.«0»" encoding="«a»"x?>',
    "entity-openers": "<!DOCTYPE a [«<!ENTITY »<!ENTITY «e»>]>",
  }),
  // Ten times the usual size would be more of these than the heap holds.
  ...fromPatterns("items", rss, { empty: "«<item/>»" }, { scale: 0.25 }),
  ...fromPatterns("items", rss, {
    "equal-links": "«<item><link>a</link></item>»",
    "counter-ids": "«<item><guid>a</guid></item><item><guid>a#№</guid></item>»",
    unclosed: "«<item><guid>№</guid>»",
    "one-unclosed": `<item><guid>g</guid>«${ITEM}»`,
    "fields-between": `«${ITEM}<category>№</category>»`,
    "names-between": `«${ITEM}<p№:x xmlns:p№="urn:№"/>»`,
    "inherited-authors": `«<dc:creator>№</dc:creator>»«${ITEM}»`,
    "inherited-name": `<managingEditor>«a»</managingEditor><language>«e»</language>«${ITEM}»`,
    "late-base": '«<item><link>№</link></item>»<atom:link rel="self" href="https://example.org/f"/>',
    "long-base": '<atom:link rel="self" href="https://example.org/«a»/"/>«<item><link>№</link></item>»',
    "long-self": `<atom:link rel="self" href="https://example.org/«a»"/>«${ITEM}<item><link>https://a.org/№</link></item>»`,
    "many-channels": `«</channel><channel>${ITEM}»`,
    "carriage-returns": "«<item><guid>№&</guid></item>\r»",
  }),
  ...fromPatterns(
    "xml",
    item,
    {
      "empty-elements": "«<a/>»",
      "distinct-names": "«<a№/>»",
      "long-names": `«<${KEY}/>»`,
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
    },
    { items: 1 },
  ),
  ...fromPatterns(
    "namespaces",
    item,
    {
      long: '<p:a xmlns:p="«u»">«<p:b№/>»</p:a>',
      "long-for-attributes": '<a xmlns:p="«u»"« p:b№=""»/>',
      "long-default": '<p:a xmlns:p="urn:p" xmlns="«u»">«<b/>»</p:a>',
    },
    { refusedIn: ["write unknown"] },
  ),
  ...fromPatterns("names", item, {
    longest: `«<${NAME}№/>»`,
    wide: '«<é№ 字№=""/>»',
    invalid: "<title>«<a№!>»</title>",
    unpredictable: '«<a b=""/><a c=""/><a d=""/><e№/>»',
    "near-misses": `«<a/><${NAME}b/><a/><${NAME}c/><a/><${NAME}d/>»`,
    "end-tags": "«</a№>»",
  }),
  ...fromPatterns("lines", (inner) => item(`<title>a${inner}</title>`), {
    one: "«a»",
    wide: "«字»",
    short: "«a\n»",
    blank: "«\t\n»a",
    "late-control": "«abcdefghi\n»\x01",
    controls: "«abcdefghi\n\uffff»",
  }),
  ...fromPatterns("references", (inner) => item(`<description>${inner}</description>`), {
    dense: "«&lt;b&gt;a&amp;amp;&quot;&#39;&lt;/b&gt;»",
    "one-gap": "«&lt;»«a»«&gt;»",
    gaps: `«${"&lt;".repeat(9)}${"a".repeat(200)}»`,
    "long-gaps": `«${"&lt;".repeat(3000)}${"a".repeat(70_000)}»`,
    wide: "«字&lt;»",
    "late-wide": "«a&lt;»«字&lt;»",
    replacements: `«${"a&lt;".repeat(20)}\ufffd»`,
    "early-other": `${"&lt;".repeat(9)}&#233;«a&lt;»`,
    "late-bad": "«a&lt;»&bad;",
    "often-bad": `«${"a&lt;".repeat(12_000)}&»`,
    zeros: `«${"&lt;".repeat(9)}&#${"0".repeat(60_000)}65;»`,
    "bad-in-each": `«${"a&lt;".repeat(99)}&bad;</description><description>»`,
  }),
  ...fromPatterns("cdata", item, {
    padded: "<description>« \n»<![CDATA[«a»]]>« \n»</description>",
    sections: "<description>« <![CDATA[ ]]> »a</description>",
    fields: "«<category>\n  <![CDATA[№]]>\n</category>»",
    "long-name": `<${NAME}>«<![CDATA[a]]> »</${NAME}>`,
    children: "<a>« <![CDATA[a]]> <b/>»</a>",
  }),
  ...fromPatterns("atom", atom, {
    links: '<entry>«<link rel="enclosure" href="https://example.org/№"/>»</entry>',
    "long-base": '<entry xml:base="https://example.org/«a»/">«<link href="№"/>»</entry>',
    people: "<entry>«<author><name>№</name></author>»</entry>",
    base64: '<entry><content mode="base64" type="text/html">«QUJD\n»</content></entry>',
    "long-title": `<title>«t»</title>«${ENTRY}»`,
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
    "href-less-than": '«<a href="https://a/<">b</a>»',
    "href-long": '<p><a href="https://«a»<«b»">c</a>',
    "href-unclosed": '<p><a href="https://«a»',
    "href-openers": '<p>«<a href="https://a>»',
    "ignored-attributes": `«<b${' a="b"'.repeat(21)}></b>»`,
    "plain-srcset": '<img srcset="https://a/«a»«&amp;» «1»y">',
    "plain-srcsets": `«<img srcset="${`https://a/${"b&amp;".repeat(9)}c 1x,`.repeat(21)}">»`,
    "srcset-schemes": '<img srcset="«https://a/,» 1x,!">',
    "blank-start": "« <x>\n<!---->»a",
    "blank-end": "a« <x>»« »",
    spans: `<pre>«<span>${`<span>${"<span>a&lt;</span>".repeat(20)}</span>`.repeat(20)}</b>»`,
    "unclosed-run": "<p>«a»<b>«a»<i>«a»",
  }),
  ...fromPatterns("layout", cdata("description"), {
    words: "<p>«a »",
    "double-spaces": "<p>«abcdefg  »",
    "wide-words": "<p>«字 \n»",
    inline: "«<b> a </b> »",
    lines: "«<p>a</p>»",
    "blank-lines": "a«<p> </p>»b",
    rough: "«&nbsp;<b>a</b>»",
    "late-ampersand": "«<b>a</b>»&amp;amp;",
    preformatted: "«<pre>\na&#13;\n</pre>»",
    controls: "<p>«a\n»&#1;",
  }),
  ...fromPatterns("urls", (inner) => item(`<link>https://example.org/a</link>${inner}`), {
    ampersands: '<enclosure url="https://a/?«a&amp;»"/>',
    "late-escape": `<enclosure url="https://a/?${"«a»&amp;".repeat(32)}amp;"/>`,
    "many-ampersands": `«<enclosure url="https://a/№?${"a&amp;".repeat(33)}"/>»`,
    "wide-path": '<enclosure url="/«字»"/>',
    "host-marks": '<enclosure url="//a«\u0301»«\u0316»/"/>',
    "host-punycode": '<enclosure url="//xn--«a»-«ba»/"/>',
    "host-users": `<enclosure url="«/»«${"a".repeat(400)}@»«@»a/"/>`,
    rooted: '<enclosure url="/«a/»"/>',
    "rooted-late-dot": '<enclosure url="/«/%2»/."/>',
    "rooted-late-space": '<enclosure url="/«a» b"/>',
    origin: `<media:group xml:base="https://${HOST}org/">«<media:content url="/${"a".repeat(99)}№"/>»</media:group>`,
    "no-origin": `<media:group xml:base="https://${HOST}org:1/">«<media:content url="/${"a".repeat(99)}№"/>»</media:group>`,
  }),
  ...fromPatterns(
    "keys",
    (whole) => whole,
    {
      guids: rss(`«<item><guid>${KEY}</guid></item>»`),
      links: rss(`«<item><link>https://a.org/${KEY}</link><title>t</title></item>»`),
      categories: item(`«<category>${KEY}</category>»`),
      authors: item(`«<dc:creator>${KEY}</dc:creator>»`),
      renditions: item(`«<media:content medium="audio" url="https://a/${KEY}"/>»`),
      feedburner: item(
        `«<enclosure url="https://a/${KEY}"/>»«<feedburner:origEnclosureLink>https://b/${KEY}</feedburner:origEnclosureLink>»`,
      ),
      footnotes: cdata("description")(`«<a id="${KEY}" href="#${KEY}">a</a>»`),
      entities: `<!DOCTYPE a [«<!ENTITY ${KEY} "a">»]>${item(`<title>«&${KEY};»</title>`)}`,
      "opml-feeds": opml(`«<outline xmlUrl="https://a/${KEY}"/>»`),
      "opml-folders": opml(`«<outline text="${KEY}"><outline xmlUrl="/№"/></outline>»`),
    },
    // It takes a thousand such keys to show.
    { scale: 10 },
  ),
  ...fromPatterns(
    "keys",
    item,
    {
      namespaces: `«<p:a xmlns:p="urn:${KEY}"/>»`,
      "attribute-namespaces": `<a« xmlns:p№="urn:${KEY}" p№:a=""»/>`,
    },
    { scale: 10, refusedIn: ["write unknown"] },
  ),
  ...fromPatterns("title", cdata("title"), {
    // At 20 MB, these stay under the 4 million tags that a title may have.
    tags: "«<em>ab</em>»",
    unbalanced: "«<em>»«</code>»",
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
    tags: '"items":[{"id":"a","tags":[«"№",»"a"]}]',
    "number-tags": '"items":[{"id":"a","tags":[«1,»1]}]',
    authors: '"items":[{"id":"a","authors":[«"a",»"a"]}]',
    "raw-line-breaks": '"items":[{"id":"a","content_text":"a«\n»a"}]',
    "last-commas": '"items":[{"id":"a","_a":[«[1,],»]}]',
    spaces: '"items":[{"id":12345678901234567890,« »"title":"t"}]',
  }),
  // `JSON.parse` alone grows over 20 times for an object with a million keys.
  ...fromPatterns("json", json, { "custom-keys": '"items":[{«"_k№":[1],»"id":"a"}]' }, { maxGrowth: 25 }),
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
