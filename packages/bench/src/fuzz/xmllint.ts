import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Diagnostic } from "moonfeed";
import type { Verdict } from "./target.ts";

/** What xmllint makes of a document. */
export interface Lint {
  errors: string[];
  /** The document as xmllint writes it again; empty if it is not well-formed. */
  rewritten: Buffer;
}

const SEPARATOR = '<?xml version="1.0" encoding="UTF-8"?>\n<next-document/>\n';

// Strict mode is no validator of XML, so the fuzzers pass over these differences from xmllint.
//
// Only xmllint complains of:
// - a fault in an internal DTD, of which we read only the general entities;
// - a namespace that is no valid URI, a reserved prefix or URI that is bound anew, or one attribute under two prefixes;
// - an undeclared entity where an external DTD is named. We decode it if HTML has it.
//
// Only we refuse:
// - a use of an external entity, since its text is missing;
// - an entity that holds markup outside a text element, since we do not read that markup as elements;
// - a feed inside HTML elements;
// - `version="1."`, or no space after `<!DOCTYPE` or before `standalone`, which XML's grammar forbids.
const ONLY_XMLLINT_REFUSES = /^xmlns\S*: '|xml namespace|xmlns prefix|xmlns namespace|Namespaced Attr/;
const ONLY_WE_REFUSE = /is external and is not loaded|holds markup/;
const INTERNAL_SUBSET = /<!DOCTYPE[^>]*\[/;
const OTHER_ENCODING = /encoding\s*=\s*["'](?!utf-8["'])/i;

/** Runs one xmllint on all the documents. It is not asked to load a DTD or an entity, and has no network. */
export function lint(documents: Buffer[]): Lint[] {
  const cwd = mkdtempSync(join(tmpdir(), "moonfeed-xmllint-"));
  try {
    writeFileSync(join(cwd, "separator"), SEPARATOR);
    for (const [index, bytes] of documents.entries()) writeFileSync(join(cwd, `${index}.xml`), bytes);
    const files = documents.flatMap((_, index) => [`${index}.xml`, "separator"]);
    const flags = ["--nonet", "--nocatalogs", "--nocdata", "--encode", "UTF-8"];
    const { stdout, stderr, error } = spawnSync("xmllint", [...flags, ...files], { cwd, maxBuffer: 2 ** 29 });
    if (error) throw new Error(`xmllint, from libxml2, could not be run: ${error.message}`);
    const outputs = stdout.toString("latin1").split(SEPARATOR);
    if (outputs.length !== documents.length + 1) throw new Error("xmllint did not get through its files");
    const lints = outputs.map((text): Lint => ({ errors: [], rewritten: Buffer.from(text, "latin1") }));
    for (const [, index, message = ""] of String(stderr).matchAll(/^(\d+)\.xml:\d+: \w+ error : (.*)/gm)) {
      lints[Number(index)]?.errors.push(message);
    }
    return lints;
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** Our labels are the web's, and xmllint's are iconv's. It also takes a NUL for the end of the file. */
export function decodesAlike(text: string): boolean {
  return !OTHER_ENCODING.test(text) && !text.includes("\0");
}

/** Compares the errors that strict mode would throw with xmllint's, leaving out the differences above. */
export function disagreement(text: string, diagnostics: Diagnostic[], { errors, rewritten }: Lint): Verdict {
  if (!decodesAlike(text) || diagnostics.length === 100) return null;
  const ours = diagnostics.filter(({ code }) => code === "InvalidXml" || code === "InvalidEncoding");
  if (errors.length === 0 && rewritten.length > 0) {
    const fault = ours.find(({ message }) => !ONLY_WE_REFUSE.test(message));
    const isLenient = /version\s*=\s*["']1\.["']|<!DOCTYPE\S/.test(text) || /^[^>]*["']standalone/.test(text);
    return fault && !isLenient && !isWrapped(ours) ? `Repaired though well-formed: ${fault.message}` : null;
  }
  if (ours.length > 0 || INTERNAL_SUBSET.test(text)) return null;
  const isExcused = (message: string) =>
    ONLY_XMLLINT_REFUSES.test(message) || (rewritten.length > 0 && /^Entity .* not defined/.test(message));
  return errors.length > 0 && errors.every(isExcused) ? null : `Accepted though malformed: ${errors[0]}`;
}

function isWrapped(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some(({ message }) => /^"<[a-z].* stands before the root/is.test(message));
}
