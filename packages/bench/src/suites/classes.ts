import { afterDecoding, feedsmithReader, moonfeedOnBytes } from "../readers.ts";
import type { Comparison, Suite } from "../suite.ts";

const CLASSES: [string, Comparison["input"]][] = [
  ["the HTML-heavy half", "htmlHeavy"],
  ["under 10 KB", "small"],
  ["over 500 KB", "large"],
  ["RSS", "rss"],
  ["Atom", "atom"],
  ["RDF", "rdf"],
  ["podcasts", "podcasts"],
  ["non-Latin text", "nonLatin"],
];

/** Default `parse` on each class of feed alone, so that a few large files cannot hide a slow class. */
export default CLASSES.map(([name, input]) => ({
  title: `parse, ${name}`,
  input,
  contenders: { moonfeed: moonfeedOnBytes(), feedsmith: afterDecoding(feedsmithReader) },
})) satisfies Suite;
