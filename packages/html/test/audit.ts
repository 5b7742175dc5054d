import fc from "fast-check";
import { parse } from "parse5";

// Stated apart from the source, so that a change to the allow-list has to be made twice.
export const ELEMENTS =
  `a abbr acronym address article aside audio b bdi bdo big blockquote br caption center cite code col
colgroup dd del details dfn div dl dt em figcaption figure footer h1 h2 h3 h4 h5 h6 header hgroup hr i img ins kbd li mark
ol p picture pre q rp rt ruby s samp section small source span strike strong sub summary sup table tbody td tfoot th thead
time tr track tt u ul var video wbr`.split(/\s/);
const ATTRIBUTES =
  `alt cite class colspan controls datetime dir height href id kind label lang loop media muted name open
poster reversed rowspan scope sizes span src srclang srcset start title type value width`.split(/\s/);
const URL_START = /^(?:(?:https?|ftps?|mailto|tel|sms|geo|xmpp|ircs?|magnet|gemini|gopher):|data:image\/(?!svg))/i;
const PAGES = [
  ["<!doctype html><div>", "</div>"],
  ["<ul><li><div>", "</div></li></ul>"],
  ["<!doctype html><table><tr><td><dl><dd><b><div>", "</div></b></dd></dl></td></tr></table>"],
];

interface Node {
  nodeName: string;
  attrs?: { name: string; value: string }[];
  childNodes?: Node[];
  sourceCodeLocation?: { startOffset: number; endTag?: { startOffset: number } } | null;
}

const descendants = (node: Node): Node[] => (node.childNodes ?? []).flatMap((child) => [child, ...descendants(child)]);

export function isSafeAttribute(name: string, value: string): boolean {
  if (name === "id" || name === "name") return value.startsWith("user-content-");
  if (name === "class") return /^lang\S+$/.test(value);
  if (name === "srcset")
    return value.split(/\s,|,\s/).every((url) => isSafeAttribute("src", url.replace(/^[\t-\r ,]+/, "")));
  if (!["href", "src", "poster", "cite"].includes(name)) return ATTRIBUTES.includes(name);
  return !URL.canParse(value, "https://example.org/") || URL_START.test(new URL(value, "https://example.org/").href);
}

/** What a browser would find wrong with HTML inside a page's `div`: anything not allowed, left open or closed early. */
export function faultsOf(html: string): string[] {
  const faults: string[] = [];
  for (const [before = "", after = ""] of PAGES) {
    const nodes = descendants(parse(before + html + after, { sourceCodeLocationInfo: true }) as Node);
    const host = nodes.find((node) => node.nodeName === "div") as Node;
    if (host.sourceCodeLocation?.endTag?.startOffset !== before.length + html.length) faults.push("host closed early");
    for (const { nodeName, attrs = [], sourceCodeLocation: location } of descendants(host)) {
      if (nodeName === "#text") continue;
      if (!ELEMENTS.includes(nodeName)) faults.push(nodeName);
      // Text directly in a `colgroup` ends it, which harms nothing.
      const needsEnd = !/^(?:br|col|colgroup|hr|img|source|track|wbr|tbody|tr)$/.test(nodeName);
      if (needsEnd && !location?.endTag) faults.push(`${nodeName} is not balanced`);
      for (const { name, value } of attrs) if (!isSafeAttribute(name, value)) faults.push(`${name}=${value}`);
    }
  }
  return faults;
}

const name = fc.constantFrom(
  ..."a A b p P div li ul ol dl dd dt h1 h2 table tr td th tbody caption col colgroup ruby rt rp pre code br img".split(
    " ",
  ),
  ..."a b p div li table td img video span hr summary svg math desc form button noscript x-y iframe".split(" "),
);
const rawName = fc.constantFrom(..."script style title textarea xmp template select plaintext body".split(" "));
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
    ),
    { maxLength: 4 },
  )
  .map((parts) => parts.join(""));
const attribute = fc
  .tuple(
    fc.constantFrom(" ", " ", " ", "/", "\n", ""),
    fc.constantFrom(..."href HREF src srcset id name class title alt onclick style xml:base controls =".split(" ")),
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
  ...['<a href="#x">', '<b id="x">'],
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
