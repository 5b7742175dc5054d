import { replaceCodePoint } from "entities/decode";

/** U+00A0 to U+00FF, in order. */
const LATIN_1 =
  "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute " +
  "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring " +
  "AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml " +
  "times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil " +
  "egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash " +
  "ugrave uacute ucirc uuml yacute thorn yuml";
/** Like those of Latin-1, these may lack their semicolon. */
const MARKUP = "amp 38 AMP 38 lt 60 LT 60 gt 62 GT 62 quot 34 QUOT 34";
/** Every other entity of ASCII. They are rare, but could spell `javascript:` in a URL. */
const ASCII =
  "apos 39 ast 42 bsol 92 colon 58 comma 44 commat 64 DiacriticalGrave 96 dollar 36 equals 61 excl 33 grave 96 " +
  "Hat 94 lbrace 123 lbrack 91 lcub 123 lowbar 95 lpar 40 lsqb 91 midast 42 NewLine 10 num 35 percnt 37 period 46 " +
  "plus 43 quest 63 rbrace 125 rbrack 93 rcub 125 rpar 41 rsqb 93 semi 59 sol 47 Tab 9 UnderBar 95 verbar 124 " +
  "vert 124 VerticalLine 124";
const TYPOGRAPHY =
  "ndash 8211 mdash 8212 lsquo 8216 rsquo 8217 sbquo 8218 ldquo 8220 rdquo 8221 bdquo 8222 lsaquo 8249 rsaquo " +
  "8250 hellip 8230 bull 8226 dagger 8224 Dagger 8225 permil 8240 prime 8242 Prime 8243 euro 8364 trade 8482 larr " +
  "8592 uarr 8593 rarr 8594 darr 8595 harr 8596 minus 8722 ne 8800 le 8804 ge 8805 infin 8734 hearts 9829 ensp " +
  "8194 emsp 8195 thinsp 8201 zwnj 8204 zwj 8205 lrm 8206 rlm 8207 OElig 338 oelig 339 Scaron 352 scaron 353 Yuml " +
  "376";
const REFERENCE = /&(?:#(\d+)|#x([\da-f]+)|([a-z\d]+))(;?)/gi;

let known: Map<string, string> | undefined;

/** Decodes numeric references and the common entities, as HTML does. Any other stays as it is written. */
export function decodeCommon(text: string, place: "text" | "attribute" | "strict"): string {
  return text.replace(REFERENCE, (written, decimal, hex, name: string | undefined, semicolon: string, at: number) => {
    if (place === "strict" && semicolon === "") return written;
    if (name === undefined) return String.fromCodePoint(replaceCodePoint(Number(decimal ?? `0x${hex}`)));
    if (place === "attribute" && semicolon === "" && text[at + written.length] === "=") return written;
    known ??= knownEntities();
    // In text, one that may lack its semicolon may also start a longer word: `&region` is `®ion`.
    for (let length = Math.min(name.length - 1, 6); place === "text" && semicolon === "" && length > 1; length--) {
      const start = known.has(name) ? undefined : known.get(name.slice(0, length));
      if (start !== undefined) return start + name.slice(length);
    }
    return known.get(name + semicolon) ?? written;
  });
}

function knownEntities(): Map<string, string> {
  const all = new Map([["fjlig;", "fj"]]);
  const legacy = `${MARKUP} ${LATIN_1.split(" ").map((name, index) => `${name} ${160 + index}`)}`;
  for (const [list, endings] of [
    [legacy, ["", ";"]],
    [`${ASCII} ${TYPOGRAPHY}`, [";"]],
  ] as const) {
    for (const [, name, code] of list.matchAll(/(\w+) (\d+)/g)) {
      for (const ending of endings) all.set(name + ending, String.fromCharCode(Number(code)));
    }
  }
  return all;
}
