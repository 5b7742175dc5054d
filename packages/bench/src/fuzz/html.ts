import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { type HtmlOptions, htmlToText, parse, sanitizeHtml } from "moonfeed";
import { chromium } from "playwright-core";
import { faultsOf, faultsOfElement, OPTIONS, type Seen, soup } from "../../../html/test/audit.ts";
import { attempt, difference, judgeEach, type Target } from "./target.ts";

const PIECES = [
  ..."< > </ /> \" ' = ` & ; &# &#x &colon; &Tab; &lt; <!-- --> --!> <![CDATA[ ]]> <? \0 \t \n \f \r , # \\".split(" "),
  ..."svg math mtext script style noscript template textarea table td select form p a li iframe mi mrow mfenced mglyph annotation-xml object"
    .split(" ")
    .flatMap((name) => [`<${name}>`, `</${name}>`]),
  ...[
    " ",
    "\u00a0",
    "\u2028",
    "\u212a",
    "javascript:",
    "data:image/svg+xml,",
    " onerror=x",
    ' xml:base="javascript:x/"',
  ],
  ...['<img src=x srcset="a 1x, b 2x">', '<a href="#x" id="x">', '<iframe src="//example.org/">', "<video poster=x>"],
  ...[
    " hidden",
    ' style="display:none"',
    ' aria-hidden="true"',
    ' encoding="text/html"',
    ' data-src="a.jpg"',
    " width=1",
  ],
  ...[
    '<iframe src="https://www.youtube.com/embed/x">',
    "<embed src=x>",
    "<input type=checkbox>",
    '<script type="math/tex">',
  ],
  ...['<img class="emoji" alt="🎉">', '<div class="highlight-c">', "<pre lang=ruby>", "user-content-", "%", "@"],
  '<div class="latex-rendered" data-attrs="{&quot;persistentExpression&quot;:&quot;a<b&quot;}"></div>',
  '<iframe src="//cdn.embedly.com/?src=https%3A//www.youtube.com/embed/x%22">',
  '<iframe><a href="//example.org/">',
  '<img class="latex" alt="<b>" src="blank.gif" data-original="a b.jpg">',
];
const QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];

/** HTML: what the sanitizer writes is inside the allow-list for parse5 and Chromium, and a second pass keeps it. */
export async function htmlTarget(documents: string[], seed: number): Promise<Target> {
  const seeds = fc.sample(soup, { seed, numRuns: 5000 });
  for (const document of documents) {
    const feed = await attempt(() => parse(Buffer.from(document, "latin1"), { html: "raw", maxItems: 10 }));
    if (!(feed instanceof Error)) seeds.push(...feed.items.flatMap((item) => item.contentHtml?.slice(0, 2000) ?? []));
  }
  const executablePath = process.env.CHROMIUM_PATH ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: QUIET });
  const page = await browser.newPage({ offline: true });
  return {
    seeds,
    pieces: PIECES,
    encoding: "utf8",
    async check(inputs, random) {
      const outputs = inputs.map(() => "");
      const chosen = inputs.map(() => (random.below(2) === 0 ? {} : random.pick(OPTIONS)));
      const verdicts = await judgeEach(inputs, async (input, index) => {
        const options = { ...chosen[index], baseUrl: random.below(2) === 0 ? null : "https://example.org/a/" };
        const safe = sanitizeHtml(input, options);
        outputs[index] = safe;
        htmlToText(input);
        const [fault] = faultsOf(safe, options);
        if (fault) return `parse5: ${fault}`;
        return difference("Second pass", sanitizeHtml(safe, options), safe) ?? judgeAsItem(input, chosen[index] ?? {});
      });
      const seen: Seen[][] = JSON.parse(await page.evaluate(nodesInBrowser, JSON.stringify(outputs)));
      return verdicts.map((verdict, index) => {
        const [fault] = seen[index]?.flatMap((element) => faultsOfElement(element, chosen[index] ?? {})) ?? [];
        return verdict ?? (fault ? `Chromium: ${fault}` : null);
      });
    },
    close: () => browser.close(),
  };
}

/** In a feed, a body also gets ids of its own and gives the item its image. */
function judgeAsItem(input: string, options: HtmlOptions): string | null {
  const read = (body: string, html: HtmlOptions | "raw" | "none") => {
    const items = [{ url: "https://example.org/a/", content_html: body }];
    return parse(JSON.stringify({ version: "https://jsonfeed.org/version/1.1", title: "t", items }), { html }).items[0];
  };
  const [fault] = faultsOf(read(input, options)?.contentHtml ?? "", options);
  if (fault) return `parse5, of an item: ${fault}`;
  return (
    difference("Raw image", read(input, "raw")?.image, read(input, {})?.image) ??
    difference("No body", read(input, "none")?.contentHtml, null)
  );
}

/** Runs in the page. A document from `DOMParser` is inert: it runs no script and loads nothing. */
function nodesInBrowser(json: string): string {
  const { body } = new DOMParser().parseFromString("<!doctype html>", "text/html");
  const nodesOf = (parent: Element): Seen[] =>
    Array.from(parent.childNodes).flatMap((node) => {
      if (node instanceof Text) return [];
      const parentNamespace = parent.namespaceURI ?? "";
      if (!(node instanceof Element)) return [{ name: node.nodeName, namespace: "", parentNamespace, attributes: [] }];
      const attributes = Array.from(node.attributes, ({ name, value }): [string, string] => [name, value]);
      return [
        { name: node.localName, namespace: node.namespaceURI ?? "", parentNamespace, attributes },
        ...nodesOf(node),
      ];
    });
  const lists = (JSON.parse(json) as string[]).map((html) => {
    body.innerHTML = html;
    const first = nodesOf(body);
    // Pages often store HTML and set it again, which is where mutation attacks strike.
    const stored = body.innerHTML;
    body.innerHTML = stored;
    return [...first, ...nodesOf(body)];
  });
  return JSON.stringify(lists);
}
