import { asHtml, asPlain, asUntyped, asXhtml, type Reading, type Text, textOf } from "@moonfeed/core/internal";
import type { Element } from "@moonfeed/xmlmini/internal";

/** A text construct or `content` (RFC 4287, sections 3.1 and 4.1.3), or its Atom 0.3 form. Other media are `null`. */
export function asAtomText(element: Element, reading: Reading): Text | null {
  const type = element.attribute("type")?.toLowerCase() ?? "text";
  const isHtml = type.includes("html");
  if (!isHtml && type.includes("/") && !type.startsWith("text/")) return null;
  const mode = element.attribute("mode");
  if (mode === "base64") {
    const text = textOf(decodeBase64(element, reading), isHtml ? "html" : "plain", element);
    return text && { ...text, origin: "decoded" };
  }
  if (element.children.length === 0) return isHtml ? asHtml(element) : asPlain(element);
  const div = wrappingDiv(element);
  if (div !== null) return asXhtml(div);
  if (type.includes("xhtml")) return asXhtml(element);
  return isHtml ? asHtml(element) : asUntyped(element);
}

/** The `div` around XHTML is no part of the content. */
function wrappingDiv({ children, leadingText, source, contentEnd }: Element): Element | null {
  const [div] = children;
  if (div === undefined || children.length > 1 || !/(^|:)div$/.test(div.term.key)) return null;
  const isAlone = (leadingText + source.markup(div.end, contentEnd)).trim() === "";
  // A div that is no XHTML one is raw HTML, unless the type says otherwise.
  return isAlone && (div.term.key === "xhtml:div" || div.parent?.attribute("type")?.includes("xhtml")) ? div : null;
}

function decodeBase64(element: Element, reading: Reading): string | null {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(element.leadingText), (byte) => byte.charCodeAt(0)));
  } catch {
    reading.warn("The text is marked as base64, and is not", element);
    return null;
  }
}
