const NAME_START =
  "A-Za-z_À-ÖØ-öø-\u02ff\u0370-\u037d\u037f-\u1fff\u200c-\u200d\u2070-\u218f\u2c00-\u2fef\u3001-\udb7f\udc00-\udfff\uf900-\ufdcf\ufdf0-\ufffd";
const NAME_PART = `[${NAME_START}][${NAME_START}\\d.·\u0300-\u036f\u203f\u2040-]*`;
const QUALIFIED_NAME = /* @__PURE__ */ new RegExp(`^(?:${NAME_PART}:)?${NAME_PART}$`);
/** Nearly every name. It is several times quicker to match. */
const ASCII_NAME = /^[A-Za-z_][\w.-]*(?::[A-Za-z_][\w.-]*)?$/;
/** Nothing longer is taken for a name. */
export const MAX_NAME = 8192;

/** Whether this is a name, with at most one prefix (Namespaces in XML, section 4). */
export function isName(text: string): boolean {
  return text.length <= MAX_NAME && (ASCII_NAME.test(text) || QUALIFIED_NAME.test(text));
}

/** The index of the first white space, `/`, `<`, `=` or `>`, which end a name in a tag; or else the length. */
export function endOfName(bytes: Uint8Array, from: number): number {
  let at = from;
  for (; at < bytes.length; at++) {
    const code = bytes[at] as number;
    if (code <= 62 && (code <= 32 || code === 47 || code >= 60)) break;
  }
  return at;
}
