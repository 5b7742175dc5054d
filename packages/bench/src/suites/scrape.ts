import type { Comparison, Contender, Suite } from "../suite.ts";

const ORIGIN = "https://example.org/news/";
const SELECTORS = { item: "article", title: "h2", link: "h2 a@href", pubDate: "time", description: ".teaser" };

/** Reads a page, and gives the number of items. */
type Load = () => Promise<(html: string) => Promise<number> | number>;

function pageOf(count: number, dateOf: (index: number) => string): string {
  const menu = Array.from({ length: 40 }, (_, n) => `<li><a href="/section/${n}">Section ${n}</a></li>`).join("");
  const posts = Array.from(
    { length: count },
    (
      _,
      n,
    ) => `<article class="post"><img src="/i/${n}.jpg"><h2><a href="/news/${n}">The harbour wall, part ${n}</a></h2>
<p class="meta">By the desk, <time>${dateOf(n)}</time></p><div class="teaser"><p>Work on <b>part ${n}</b> went on through the week, and
<a href="/people">those who came</a> said that it was worth the wait.</p></div></article>`,
  );
  return `<!doctype html><html lang="en"><body><nav><ul>${menu}</ul></nav><main>${posts.join("\n")}</main></body></html>`;
}

const moonfeed: Load = async () => {
  const { scrape } = await import("moonfeed/scrape");
  const source = { origin: ORIGIN, selectors: SELECTORS, "max-length": 100_000 };
  return async (html) => (await scrape(source, { fetch: async () => new Response(html) })).length;
};

/** What one would write by hand for the same items: selected, absolute, sanitized and dated. */
const byHand: Load = async () => {
  const [{ load }, { default: sanitize }, { parseDate }] = await Promise.all([
    import("cheerio/slim"),
    import("sanitize-html"),
    import("chrono-node"),
  ]);
  return async (html) => {
    const $ = load(await new Response(html).text());
    const items = $(SELECTORS.item).map((_, element) => {
      const [item, date] = [$(element), $(element).find("time").text()];
      return {
        title: item.find("h2").text(),
        url: new URL(item.find("h2 a").attr("href") ?? "", ORIGIN).href,
        date: Date.parse(date) || parseDate(date),
        html: sanitize(item.find(".teaser").html() ?? ""),
      };
    });
    return items.length;
  };
};

const suggesting: Load = async () => {
  const { suggestSelectors } = await import("moonfeed/scrape");
  return (html) => (suggestSelectors(html, ORIGIN) ? 1 : 0);
};

function comparison(title: string, page: () => string, libraries: Record<string, Load>): Comparison {
  const contender =
    (load: Load): Contender =>
    async () => {
      const [html, read] = [page(), await load()];
      return [{ size: html.length, run: () => read(html) }];
    };
  const contenders = Object.entries(libraries).map(([name, load]) => [name, contender(load)]);
  return { title, generated: true, contenders: Object.fromEntries(contenders) };
}

const exact = (index: number) => new Date(1.7e12 - index * 3_600_000).toISOString();
const relative = (index: number) => `${index + 1} hours ago`;
const both = { moonfeed, "cheerio, sanitize-html and chrono": byHand };

/** A web page to items, and to its selectors. */
export default [
  comparison("scrape, a page of 20 items", () => pageOf(20, exact), both),
  comparison("scrape, a page of 1,000 items", () => pageOf(1000, exact), both),
  comparison('scrape, 20 items dated "6 hours ago"', () => pageOf(20, relative), both),
  comparison("suggestSelectors, a page of 20 items", () => pageOf(20, exact), { moonfeed: suggesting }),
  comparison("suggestSelectors, a page of 1,000 items", () => pageOf(1000, exact), { moonfeed: suggesting }),
] satisfies Suite;
