import { newTextDecoder } from "@moonfeed/core";
import { escapeText } from "@moonfeed/xmlmini";
import { spellOut } from "../escape.ts";

const BEYOND_ASCII = /[^\0-\x7f]/gu;
const CDATA = /<!\[CDATA\[(.*?)\]\]>/gs;
/** Decoders take these labels for windows-1252, but to other programs they allow no byte over 127. */
const DECLARES_ASCII = /^<\?xml[^>]*(?:ascii|ansi_x3)/i;

/** A document's text, and how it was read. */
export interface Decoded {
  text: string;
  encoding: string;
  /** Its label may be wrong. */
  isInDoubt: boolean;
}

/** Returns a function that encodes new markup for this document. What its encoding lacks becomes a reference. */
export function encoderFor(
  { text: document, encoding, isInDoubt }: Decoded,
  isJson: boolean,
): (markup: string) => Uint8Array {
  if (encoding === "utf-8") return (markup) => Buffer.from(markup);
  if (encoding === "utf-16le") return (markup) => Buffer.from(markup, "utf16le");
  if (encoding === "utf-16be") return (markup) => Buffer.from(markup, "utf16le").swap16();
  // ASCII is right whichever label is.
  const bytes = isInDoubt || DECLARES_ASCII.test(document) ? new Map<string, string>() : singleBytes(encoding);
  const reference = isJson ? jsonEscape : (character: string) => `&#${character.codePointAt(0)};`;
  // A reference means nothing inside CDATA.
  const unwrap = (section: string, text: string) =>
    text.match(BEYOND_ASCII)?.some((character) => !bytes.has(character))
      ? text.replace(/[^\r]+/g, (run) => escapeText(run))
      : section;
  return (markup) => {
    const text = isJson ? markup : markup.replace(CDATA, unwrap);
    return Buffer.from(
      text.replace(BEYOND_ASCII, (character) => bytes.get(character) ?? reference(character)),
      "latin1",
    );
  };
}

/** The characters of the bytes from 0xA0 up. Below that, ISO 8859 and Windows differ under one label. */
function singleBytes(encoding: string): Map<string, string> {
  const bytes = new Map<string, string>();
  for (let byte = 0xa0; byte <= 0xff; byte++) {
    bytes.set(newTextDecoder(encoding).decode(Uint8Array.of(byte), { stream: true }), String.fromCharCode(byte));
  }
  bytes.delete("\ufffd");
  return bytes;
}

function jsonEscape(character: string): string {
  return character.replace(/./gs, spellOut);
}
