import { FeedError } from "@moonfeed/model";
import { type Element, locate, type Vocabulary, withAllEntities, XmlScanner } from "@moonfeed/xmlmini/internal";
import { Decoder } from "./decoder.ts";
import { chunkOf } from "./feed-reader.ts";
import { describeDocument, mayPrecedeFeed } from "./not-a-feed.ts";
import { checkDocumentSize, type FeedInput, type ParseOptions, settingsOf } from "./options.ts";
import { Reading } from "./reading.ts";

/** A kind of XML document that is no feed. */
interface XmlDocumentKind {
  /** The local name of its root, in lower case. */
  root: string;
  /** What to call it in messages, such as "an OPML list". */
  name: string;
  /** It gives no element the role `item`. */
  vocabulary: Vocabulary;
}

/** Reads a whole XML document into one tree, with the encodings, repairs and limits of a feed. */
export const readXmlTree = /* @__PURE__ */ withAllEntities(readTree);

function readTree(
  input: FeedInput,
  options: ParseOptions | undefined,
  kind: XmlDocumentKind,
): { root: Element; reading: Reading } {
  const reading = new Reading(settingsOf(options));
  const { settings, diagnostics } = reading;
  const document = chunkOf(input);
  checkDocumentSize(document.length, settings.limits);
  const decoder = new Decoder(settings);
  const text = typeof document === "string" ? document : decoder.decode(document, true);
  if (text.trim() === "") throw new FeedError("EmptyInput", "The input is empty");

  const refuse = (start: string) =>
    new FeedError("UnknownFormat", `The input is ${describeDocument(start)}, not ${kind.name}`);
  const scanner: XmlScanner = new XmlScanner(
    {
      vocabularyFor(written) {
        const localName = written.slice(written.indexOf(":") + 1).toLowerCase();
        if (mayPrecedeFeed(localName)) return null;
        if (localName !== kind.root) throw refuse(scanner.junk ?? `<${written}`);
        const { fault } = decoder;
        if (fault)
          diagnostics.report("InvalidEncoding", fault.message, () => ({ path: null, ...locate(text, fault.index) }));
        return kind.vocabulary;
      },
      item() {},
      field() {},
      fault({ message, source, index, element }) {
        diagnostics.report("InvalidXml", message, () => ({ path: reading.pathOf(element), ...source.locate(index) }));
      },
    },
    { ...settings.limits, itemSize: Number.POSITIVE_INFINITY },
  );
  scanner.end(text.replace(/^\ufeff/, ""));
  const { root, junk } = scanner;
  diagnostics.reportConflicts(decoder.conflicts);
  if (root !== null) return { root, reading };
  throw junk === null ? new FeedError("MalformedPrefix", "The input ends before its root element") : refuse(junk);
}
