import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { htmlToText, parse, sanitizeHtml } from "moonfeed";
import { chromium } from "playwright-core";
import { ELEMENTS, faultsOf, isSafeAttribute, soup } from "../../../html/test/audit.ts";
import { attempt, difference, judgeEach, type Target } from "./target.ts";

const PIECES = [
  ..."< > </ /> \" ' = ` & ; &# &#x &colon; &Tab; &lt; <!-- --> --!> <![CDATA[ ]]> <? \0 \t \n \f \r , # \\".split(" "),
  ..."svg math mtext script style noscript template textarea table td select form p a li iframe"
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
      const verdicts = await judgeEach(inputs, async (input, index) => {
        const options = random.below(2) === 0 ? {} : { baseUrl: "https://example.org/a/" };
        const safe = sanitizeHtml(input, options);
        outputs[index] = safe;
        htmlToText(input);
        const [fault] = faultsOf(safe);
        return fault ? `parse5: ${fault}` : difference("Second pass", sanitizeHtml(safe, options), safe);
      });
      const seen: string[][][] = JSON.parse(await page.evaluate(nodesInBrowser, JSON.stringify(outputs)));
      return verdicts.map((verdict, index) => {
        const node = seen[index]?.find(([name = "", value]) =>
          value === undefined ? !ELEMENTS.includes(name) : !isSafeAttribute(name, value),
        );
        return verdict ?? (node ? `Chromium: ${node.join("=")}` : null);
      });
    },
    close: () => browser.close(),
  };
}

/** Runs in the page. A document from `DOMParser` is inert: it runs no script and loads nothing. */
function nodesInBrowser(json: string): string {
  const { body } = new DOMParser().parseFromString("<!doctype html>", "text/html");
  const nodesOf = (parent: Node): string[][] =>
    Array.from(parent.childNodes).flatMap((node) => {
      if (!(node instanceof Element)) return node instanceof Text ? [] : [[node.nodeName]];
      const name = node instanceof HTMLElement ? node.localName : `foreign ${node.localName}`;
      return [[name], ...Array.from(node.attributes, (each) => [each.name, each.value]), ...nodesOf(node)];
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
