import fc from "fast-check";
import { parse } from "parse5";
import type { HtmlOptions } from "../src/index.ts";

// Stated apart from the source, so that a change to the allow-list has to be made twice.
const ELEMENTS = `a abbr acronym address article aside audio b bdi bdo big blockquote br caption center cite code col
colgroup dd del details dfn div dl dt em figcaption figure footer h1 h2 h3 h4 h5 h6 header hgroup hr i img ins kbd li mark
ol p picture pre q rp rt ruby s samp section small source span strike strong sub summary sup table tbody td tfoot th thead
time tr track tt u ul var video wbr`.split(/\s/);
const ATTRIBUTES =
  `alt cite class colspan controls datetime dir height href id kind label lang loop media muted name open
poster reversed rowspan scope sizes span src srclang srcset start title type value width`.split(/\s/);
const MATH_ELEMENTS =
  `math menclose merror mfrac mi mlabeledtr mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow ms mspace
msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none semantics`.split(/\s/);
const MATH_ATTRIBUTES =
  `accent accentunder columnalign columnlines columnspacing columnspan depth dir display displaystyle fence form height
largeop linethickness lspace mathvariant maxsize minsize movablelimits notation rowalign rowlines rowspacing rowspan rspace
scriptlevel separator stretchy symmetric width`.split(/\s/);
const FRAME_ATTRIBUTES = "width height title loading referrerpolicy allowfullscreen".split(" ");
const URL_START = /^(?:(?:https?|ftps?|mailto|tel|sms|geo|xmpp|ircs?|magnet|gemini|gopher):|data:image\/(?!svg))/i;
const PAGES = [
  ["<!doctype html><div>", "</div>"],
  ["<ul><li><div>", "</div></li></ul>"],
  ["<!doctype html><table><tr><td><dl><dd><b><div>", "</div></b></dd></dl></td></tr></table>"],
];

interface Node {
  nodeName: string;
  namespaceURI?: string;
  parentNode?: Node;
  attrs?: { name: string; value: string }[];
  childNodes?: Node[];
  sourceCodeLocation?: { startOffset: number; endTag?: { startOffset: number } } | null;
}

const descendants = (node: Node): Node[] => (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)]);

function isSafeAttribute(name: string, value: string): boolean {
  if (name === "id" || name === "name") return value.startsWith("user-content-");
  if (name === "class") return /^lang\S+$/.test(value);
  if (name === "srcset")
    return value.split(/\s,|,\s/).every((url) => isSafeAttribute("src", url.replace(/^[\t-\r ,]+/, "")));
  if (!["href", "src", "poster", "cite"].includes(name)) return ATTRIBUTES.includes(name);
  return !URL.canParse(value, "https://example.org/") || URL_START.test(new URL(value, "https://example.org/").href);
}

/** An element as a browser has read it. */
export interface Seen {
  name: string;
  namespace: string;
  parentNamespace: string;
  attributes: [name: string, value: string][];
}

const FURTHER_ELEMENTS = ["main", "menu", "font", "input", "x-y"];
const FURTHER_ATTRIBUTES = ["class", "style", "align", "type", "src", "href", "target", "data-*"];

/** Each option, alone and with the others. `rewriteUrl` gives the same for its own results, and some that are unsafe. */
export const OPTIONS: HtmlOptions[] = [
  { embeds: true },
  { embeds: ["example.org"] },
  { linkAttributes: { rel: 'nofollow "<', target: "_blank" } },
  { rewriteUrl: (url, { element }) => (element !== "img" ? undefined : url.length % 2 ? "javascript:x" : url) },
  { rewriteUrl: (url) => (url.includes("/proxy?") ? url : `https://example.org/proxy?"<${url}`) },
  { allow: { elements: FURTHER_ELEMENTS } },
  { allow: { attributes: FURTHER_ATTRIBUTES } },
];
OPTIONS.push(Object.assign({}, ...OPTIONS, { allow: { elements: FURTHER_ELEMENTS, attributes: FURTHER_ATTRIBUTES } }));

/** What is not allowed about one element, under one of {@link OPTIONS}. */
export function faultsOfElement(
  { name, namespace, parentNamespace, attributes }: Seen,
  options: HtmlOptions,
): string[] {
  const refused = (isAllowed: (key: string, value: string) => boolean) =>
    attributes.filter(([key, value]) => !isAllowed(key, value)).map(([key, value]) => `${key}=${value}`);
  if (namespace.endsWith("MathML")) {
    return MATH_ELEMENTS.includes(name) ? refused((key) => MATH_ATTRIBUTES.includes(key)) : [`MathML ${name}`];
  }
  if (!namespace.endsWith("xhtml") || !parentNamespace.endsWith("xhtml")) return [`foreign ${name}`];
  if (name === "iframe" && options.embeds) {
    const { src = "", sandbox, ...rest } = Object.fromEntries(attributes);
    const hosts =
      options.embeds === true
        ? /^https:\/\/(?:www\.youtube|player\.vimeo)\.com\b/
        : /^https?:\/\/(?:.*\.)?example\.org$/;
    // A browser loads nothing from an address that it cannot parse.
    const origin = URL.parse(src)?.origin.replace(/:\d+$/, "");
    const isListed =
      origin === undefined ||
      hosts.test(origin) ||
      (options.embeds === true && /\.(?:youtube|vimeo)\.com$/.test(origin));
    const isSandboxed = sandbox !== undefined && !/top-navigation|forms/.test(sandbox);
    return isListed && isSandboxed && Object.keys(rest).every((key) => FRAME_ATTRIBUTES.includes(key))
      ? []
      : [`frame=${src}`];
  }
  if (!ELEMENTS.includes(name) && !options.allow?.elements?.includes(name)) return [name];
  return refused((key, value) => {
    if (options.linkAttributes && name === "a" && (key === "rel" || key === "target")) return true;
    if (!options.allow?.attributes || !/^(?:class|style|align|target|data-.+)$/.test(key))
      return isSafeAttribute(key, value);
    return key !== "style" || !/url\(|expression/i.test(value);
  });
}

/** What a browser would find wrong with HTML inside a page's `div`: anything not allowed, left open or closed early. */
export function faultsOf(html: string, options: HtmlOptions = {}): string[] {
  const faults: string[] = [];
  for (const [before = "", after = ""] of PAGES) {
    const nodes = descendants(parse(before + html + after, { sourceCodeLocationInfo: true }) as Node);
    const host = nodes.find((node) => node.nodeName === "div") as Node;
    if (host.sourceCodeLocation?.endTag?.startOffset !== before.length + html.length) faults.push("host closed early");
    for (const { nodeName, namespaceURI, parentNode, attrs = [], sourceCodeLocation: location } of descendants(host)) {
      if (nodeName === "#text") continue;
      const seen: Seen = {
        name: nodeName,
        namespace: namespaceURI ?? "",
        parentNamespace: parentNode?.namespaceURI ?? "",
        attributes: attrs.map(({ name, value }) => [name, value]),
      };
      faults.push(...faultsOfElement(seen, options));
      // Text directly in a `colgroup` ends it, which harms nothing.
      const needsEnd = !/^(?:br|col|colgroup|hr|img|input|source|track|wbr|tbody|tr)$/.test(nodeName);
      if (needsEnd && !location?.endTag) faults.push(`${nodeName} is not balanced`);
    }
  }
  return faults;
}

const name = fc.constantFrom(
  ..."a A b p P div li ul ol dl dd dt h1 h2 table tr td th tbody caption col colgroup ruby rt rp pre code br img".split(
    " ",
  ),
  ..."a b p div li table td img video span hr summary svg math desc form button noscript x-y iframe".split(" "),
  ..."math m:math mi mo mtext mrow mfrac msup mfenced mtable mtd semantics mglyph malignmark".split(" "),
  ..."img source audio object embed param input main menu font figure".split(" "),
);
const rawName = fc.constantFrom(
  ..."script style title textarea xmp template select plaintext body annotation annotation-xml".split(" "),
);
const value = fc
  .array(
    fc.constantFrom(
      ...[
        "javascript:",
        "java\tscript:",
        "&#106;avascript&colon;",
        "data:text/html,",
        "data:image/png,",
        "https://example.org/",
      ],
      ...[
        "x",
        "#x",
        "#",
        "/",
        "//",
        " ",
        " 2x",
        ",",
        ", ",
        '"',
        "'",
        "<",
        ">",
        "&",
        "&amp;",
        "&#1;",
        "\xa0",
        "language-c",
        ":",
      ],
      ...["display:none", "width:1px;", "background:url(x)", "1", "true", "checkbox", "movie", "math/tex", "text/html"],
      ...["a.jpg", "emoji", "🎉", "ruby", "highlight ", "katex-html", "//www.youtube.com/embed/x", "/a/#x", "@"],
    ),
    { maxLength: 4 },
  )
  .map((parts) => parts.join(""));
const attribute = fc
  .tuple(
    fc.constantFrom(" ", " ", " ", "/", "\n", ""),
    fc.constantFrom(
      ..."href HREF src srcset id name class title alt onclick style xml:base controls =".split(" "),
      ..."hidden aria-hidden data-src data-srcset data-lang lang width height type data value open encoding".split(" "),
    ),
    fc.constantFrom('="$"', '="$"', "='$'", "=$", ' = "$"', ""),
    value,
  )
  .map(([space, key, form, text]) => space + key + form.replace("$", () => text));
const startTag = (names: fc.Arbitrary<string>) =>
  fc
    .tuple(names, fc.array(attribute, { maxLength: 3 }), fc.constantFrom(">", ">", ">", "/>", " />"))
    .map(([tag, attributes, end]) => `<${tag}${attributes.join("")}${end}`);
const noise = fc.constantFrom(
  ...[
    "x",
    " ",
    "\n",
    "<",
    ">",
    "</",
    "<!",
    "<?",
    "<!--",
    "-->",
    "--!>",
    "<![CDATA[",
    "]]>",
    "&",
    "&lt;",
    "\0",
    '"',
    "<a",
    "é",
  ],
  ...['<a href="#x">', '<b id="x">', '<a href="https://example.org/a/#x">', '<iframe src="//example.org/"></iframe>'],
  ...[
    "<math><mi>",
    "<p hidden>",
    '<span style="display:none">',
    '<noscript><img src="a.jpg">',
    '<img data-src="a.jpg">',
  ],
);

/** Tag soup. */
export const soup = fc
  .array(
    fc.oneof(
      { weight: 12, arbitrary: name.map((tag) => `<${tag}>`) },
      { weight: 6, arbitrary: startTag(name) },
      { weight: 8, arbitrary: name.map((tag) => `</${tag}>`) },
      { weight: 8, arbitrary: noise },
      {
        weight: 1,
        arbitrary: fc.oneof(
          startTag(rawName),
          rawName.map((tag) => `</${tag}>`),
        ),
      },
    ),
    { maxLength: 30, size: "max" },
  )
  .map((parts) => parts.join(""));
