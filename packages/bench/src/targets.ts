/** One row of the table of targets. */
export interface Target {
  what: string;
  /** The comparison that measures it: its suite and its title. */
  from: [suite: string, title: string];
  /** The contenders to set the subject beside. The figure is against the one that does best. */
  peers: string[];
  /** What to call them, if not by name. */
  beside?: string;
  /** Speed must be at least `goal` times the peer's; time and memory at most. */
  measure: "speed" | "time" | "memory";
  goal: number;
}

/** The comparison that the chart shows. */
export const HEADLINE: Target["from"] = ["parse", "parse, from bytes"];

const FOLDER_STREAMS: Target["from"] = ["stream", "The folder's feeds, as Node streams of UTF-8"];
const CLASSES = ["under 10 KB", "over 500 KB", "RSS", "Atom", "RDF", "podcasts", "non-Latin text"];
const FORMATS = { rss: "RSS", atom: "Atom", json: "JSON Feed" };

function speed(what: string, from: Target["from"], peer: string, goal: number, beside?: string): Target {
  return { what, from, peers: [peer], beside, measure: "speed", goal };
}

function cost(measure: Target["measure"], what: string, from: Target["from"], peer: string, goal: number): Target {
  return { what, from, peers: [peer], measure, goal };
}

/** What MoonFeed aims at. The targets for bundles are in `bundles.ts`. */
export const TARGETS: Target[] = [
  speed("`parse`, defaults", HEADLINE, "feedsmith", 6),
  speed("`parse`, defaults", HEADLINE, "htmlparser2", 2),
  speed('`parse`, `html: "raw"`', ["options", "parse, raw HTML"], "feedsmith", 8),
  speed('`parse`, `html: "none"`', ["options", "parse, no HTML"], "htmlparser2", 4),
  speed("`parse`, the HTML-heavy half", ["classes", "parse, the HTML-heavy half"], "feedsmith", 4),
  ...CLASSES.map((name) => speed(`\`parse\`, ${name}`, ["classes", `parse, ${name}`], "feedsmith", 3)),
  speed('JSON Feed, `html: "raw"`', ["options", "JSON Feed, raw HTML"], "feedsmith", 1),
  speed("`parseStream`", FOLDER_STREAMS, "feedparser", 10),
  speed("`parseStream`", FOLDER_STREAMS, "parse", 0.7, "`parse`"),
  speed("`parseStream`, 50 MB", ["stream", "50 MB of the same items, streamed and whole"], "parse", 0.7, "`parse`"),
  speed("`maxItems: 10`, 50 MB", ["options", "The first 10 items of 50 MB"], "whole", 100, "the whole `parse`"),
  speed("`parseDateTime`", ["parts", "parseDateTime, on every date in the feeds"], "Date.parse", 1, "`Date.parse`"),
  speed("`sanitizeHtml`", ["parts", "sanitizeHtml, on every body in the feeds"], "sanitize-html", 8),
  speed("`fetchFeed` on loopback", ["fetch", "fetch, the folder's feeds"], "rss-parser", 2),
  ...Object.entries(FORMATS).map(([format, name]) => ({
    ...speed(
      `\`writeFeed\`, ${name}`,
      ["write", `writeFeed, as ${format}`],
      "feed",
      // Writing JSON is bound by `JSON.stringify`, for the peers too.
      format === "json" ? 1 : 3,
      "the faster of feed and feedsmith",
    ),
    peers: ["feed", "feedsmith"],
  })),
  cost(
    "time",
    "import and first parse, 50 KB",
    ["startup", "Import and first parse of the feed nearest to 50 KB"],
    "feedsmith",
    0.33,
  ),
  cost("time", "`moonfeed inspect`, 5 KB", ["startup", "The command on a 5 KB file"], "node -e 0", 2.5),
  cost("time", "`moonfeed inspect`, 5 KB, wall time", ["startup", "The wait for that command"], "node -e 0", 2.5),
  speed("50 MB of generated articles, one cold pass", ["options", "50 MB of generated articles"], "feedsmith", 1),
  cost(
    "memory",
    "peak memory, 50 MB of generated articles",
    ["options", "50 MB of generated articles"],
    "feedsmith",
    1,
  ),
  cost(
    "memory",
    "peak memory, the largest feed repeated to 50 MB",
    ["options", "Memory for the largest RSS feed, repeated to 50 MB"],
    "feedsmith",
    1,
  ),
];
