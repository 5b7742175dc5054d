import { feedsmithReader, moonfeedReader } from "../readers.ts";
import { type Comparison, eachText, type Suite } from "../suite.ts";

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
  contenders: { moonfeed: eachText(moonfeedReader), feedsmith: eachText(feedsmithReader) },
})) satisfies Suite;
