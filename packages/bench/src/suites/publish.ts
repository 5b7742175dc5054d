import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { generateFeed } from "../generate.ts";
import type { Comparison, Contender, Suite } from "../suite.ts";

type MoonFeed = typeof import("moonfeed");

/** Makes an input of this many items, and gives the work to time. */
type Prepare = (moonfeed: MoonFeed, size: number) => () => number;

const BIN = fileURLToPath(new URL("../bin.cjs", import.meta.resolve("moonfeed")));
const ITEMS_A_FEED = 50;

/** Items a second at a usual size over those at ten times that: near 1 for linear work, near 10 for quadratic. */
function growth(title: string, usual: number, prepare: Prepare): Comparison {
  const at =
    (size: number): Contender =>
    async () => [{ size, run: prepare(await import("moonfeed"), size) }];
  return {
    title,
    generated: true,
    unit: "items",
    contenders: { [`${usual} items`]: at(usual), [`${usual * 10} items`]: at(usual * 10) },
  };
}

/** The whole process is timed, so its start counts for more at the usual size. */
function command(...args: string[]): Comparison {
  const comparison = growth(`moonfeed ${args.join(" ")}`, 1_000, (_moonfeed, size) => {
    const input = Buffer.concat([...generateFeed(size, 2_000)]);
    return () => {
      execFileSync(process.execPath, [BIN, ...args, "-"], { env: {}, input, stdio: ["pipe", "ignore", "pipe"] });
      return size;
    };
  });
  return { ...comparison, wallTime: true };
}

/** A site's parsed feed. Its guids count from `first`, as every other site's do, and its dates are in no order. */
function blog({ parse, writeFeed }: MoonFeed, site: number, size: number, format: "rss" | "atom" = "rss", first = 0) {
  const homePageUrl = `https://site-${site}.example.org/`;
  const items = Array.from({ length: size }, (_, index) => {
    const id = first + index;
    const publishedAt = new Date((((id + site * size) * 7_919) % 100_003) * 3_600_000);
    return {
      id,
      title: `Post ${id}`,
      url: `${homePageUrl}${id}`,
      contentHtml: `<p>The text of post ${id}.</p>`,
      publishedAt,
    };
  });
  return parse(writeFeed({ title: `Site ${site}`, homePageUrl, feedUrl: `${homePageUrl}${format}`, items }, format));
}

function subscriptions(size: number) {
  const folder = (number: number) => ({
    title: `Folder ${number}`,
    children: Array.from({ length: 20 }, (_, index) => ({
      title: `Notes & news ${index}`,
      feedUrl: `https://site-${number}.example.org/feed?section=${index}&full=1`,
      homePageUrl: `https://site-${number}.example.org/`,
    })),
  });
  return { title: "Subscriptions", outlines: Array.from({ length: size / 20 }, (_, number) => folder(number)) };
}

/** A contender that reads a list of 500 feeds. `load` imports the library and gives its reader. */
function opmlReader(load: () => Promise<(text: string) => unknown>): Contender {
  return async () => {
    const text = (await import("moonfeed")).writeOpml(subscriptions(500));
    const read = await load();
    return [{ size: 500, run: () => (read(text) ? 500 : 0) }];
  };
}

/** How the time of publishing grows with the size of its input. */
export default [
  growth("mergeFeeds, each site in two formats", 1_000, (moonfeed, size) => {
    const feeds = Array.from({ length: size / ITEMS_A_FEED }, (_, index) =>
      blog(moonfeed, index >> 1, ITEMS_A_FEED, index % 2 === 0 ? "rss" : "atom"),
    );
    return () => moonfeed.mergeFeeds(feeds).items.length;
  }),
  growth("paginate", 1_000, (moonfeed, size) => {
    const feed = blog(moonfeed, 0, size);
    return () => moonfeed.paginate(feed, { pageSize: 20, urlFor: (page) => `archive/${page}` }).archives.length;
  }),
  growth("diffFeeds", 1_000, (moonfeed, size) => {
    const [before, after] = [blog(moonfeed, 0, size), blog(moonfeed, 0, size, "rss", size / 10)];
    return () => moonfeed.diffFeeds(before, after).added.length;
  }),
  growth("parseOpml", 500, ({ listFeeds, parseOpml, writeOpml }, size) => {
    const bytes = Buffer.from(writeOpml(subscriptions(size)));
    return () => listFeeds(parseOpml(bytes)).length;
  }),
  {
    title: "parseOpml, beside a peer",
    generated: true,
    unit: "items",
    contenders: {
      moonfeed: opmlReader(async () => (await import("moonfeed")).parseOpml),
      feedsmith: opmlReader(async () => (await import("feedsmith")).parseOpml),
    },
  },
  growth("writeOpml", 500, ({ writeOpml }, size) => {
    const list = subscriptions(size);
    // Measuring the bytes flattens the string, which is part of the work.
    return () => Buffer.byteLength(writeOpml(list)) && size;
  }),
  command("validate"),
  command("convert", "--to", "atom"),
  command("add", "--title", "New", "--url", "https://example.org/new"),
] satisfies Suite;
