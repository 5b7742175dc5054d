import type { Attributes } from "./page-tags.ts";

const LINK_VALUE = /<([^<>]*)>((?:[^,"<]|"(?:[^"\\]|\\.)*")*)/g;
const LINK_PARAMETER = /;\s*([\w*-]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))/g;

/** The links of a `Link` header (RFC 8288), each as the attributes of a `<link>` tag. */
export function readLinkHeader(header: string): Attributes[] {
  return [...header.matchAll(LINK_VALUE)].map(([, href, parameters = ""]) => {
    const attributes: Attributes = { href };
    for (const [, name = "", quoted, bare] of parameters.matchAll(LINK_PARAMETER)) {
      attributes[name.toLowerCase()] ??= quoted ?? bare;
    }
    return attributes;
  });
}
