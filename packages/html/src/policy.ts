import { FeedError } from "@moonfeed/model";
import { type Element, elementNamed, KEPT, LIST, VOID } from "./elements.ts";
import { escapeText } from "./quoting.ts";

/** Where a URL stands in HTML, in lower case. */
export interface UrlPlace {
  element: string;
  attribute: string;
}

/** What an app may change about safe HTML. */
export interface HtmlOptions {
  /** Keeps frames, sandboxed: from the usual video and audio hosts, or from these hosts and their subdomains. */
  embeds?: boolean | readonly string[] | undefined;
  /** Gives another URL for each that is kept, as for an image proxy. `undefined` leaves it, and `null` removes it. */
  rewriteUrl?: ((url: string, place: UrlPlace) => string | null | undefined) | undefined;
  /** Added to each link that leaves the article. */
  linkAttributes?: { rel?: string | undefined; target?: string | undefined } | undefined;
  /** More to keep. Attributes are listed for all elements, or by element. What could run script is refused. */
  allow?:
    | {
        elements?: readonly string[] | undefined;
        attributes?: readonly string[] | Readonly<Record<string, readonly string[]>> | undefined;
      }
    | undefined;
}

/** {@link HtmlOptions}, checked. */
export interface Policy {
  embeds: true | readonly string[];
  rewriteUrl: HtmlOptions["rewriteUrl"];
  /** As HTML. */
  linkAttributes: string;
  elements: Map<string, Element>;
  /** Such as `td align`, `* class` and `* data-*`. */
  attributes: Set<string>;
}

const HOST = /^[a-z\d-]+(?:\.[a-z\d-]+)*$/;
/** Elements that run nothing, and that a browser nests as it does a `span` or a `div`. */
const INLINE =
  /^(?:data|font|input|label|legend|meter|output|progress|(?!annotation-xml$)[a-z][a-z\d]*(?:-[a-z\d]+)+)$/;
const BLOCKS = /^(?:fieldset|main|menu|nav|search)$/;
/** All but those that run script, load a URL unchecked, name an element, or act on one of the surrounding page. */
const ATTRIBUTE =
  /^(?!on|form|xmlns|popovertarget|commandfor|(?:id|name|is|for|srcdoc|action|ping|background|longdesc|attributionsrc)$)(?:[a-z][a-z\d-]*|data-\*)$/;

/** Checks the options. Null if they ask for nothing. Throws `InvalidOption`. */
export function policyOf({ embeds, rewriteUrl, linkAttributes, allow }: HtmlOptions): Policy | null {
  if (!(embeds || rewriteUrl || linkAttributes || allow)) return null;
  if (rewriteUrl && typeof rewriteUrl !== "function") refuse("rewriteUrl must be a function");
  checkKeys("linkAttributes", linkAttributes, ["rel", "target"]);
  checkKeys("allow", allow, ["elements", "attributes"]);
  const { elements = [], attributes = [] } = allow ?? {};
  const byElement = Object.entries(Array.isArray(attributes) ? { "*": attributes } : attributes);
  const isElement = (name: string) => INLINE.test(name) || BLOCKS.test(name) || isKept(name);
  return {
    embeds: embeds === true || namesIn("embeds", embeds || [], (host) => HOST.test(host), "is no host name"),
    rewriteUrl,
    linkAttributes: Object.entries(linkAttributes ?? {})
      .map(([name, value]) => (value ? ` ${name}="${escapeText(String(value))}"` : ""))
      .join(""),
    elements: new Map(
      namesIn("allow.elements", elements, isElement, "cannot be made safe. For frames, use embeds")
        .filter((name) => !isKept(name))
        .map((name) => [name, furtherElement(name)]),
    ),
    attributes: new Set(
      byElement.flatMap(([element, names]) =>
        namesIn("allow.attributes", names, (name) => ATTRIBUTE.test(name), "cannot be made safe").map(
          (name) => `${element.toLowerCase()} ${name}`,
        ),
      ),
    ),
  };
}

/** Whether `allow` lets an element keep an attribute. */
export function allows({ attributes }: Policy, element: string, name: string): boolean {
  const has = (key: string) => attributes.has(`* ${key}`) || attributes.has(`${element} ${key}`);
  return has(name) || (/^data-[a-z\d-]+$/.test(name) && has("data-*"));
}

function isKept(name: string): boolean {
  return ((elementNamed(name)?.flags ?? 0) & KEPT) !== 0;
}

function furtherElement(name: string): Element {
  const like = elementNamed(BLOCKS.test(name) ? "div" : "span") as Element;
  const flags = like.flags | (name === "input" ? VOID : name === "menu" ? LIST : 0);
  return { ...like, name, flags };
}

function namesIn(option: string, list: unknown, isValid: (name: string) => boolean, problem: string): string[] {
  if (!Array.isArray(list)) refuse(`${option} must be a list of names`);
  return list.map((written) => {
    const name = String(written).toLowerCase();
    return isValid(name) ? name : refuse(`${option} has ${JSON.stringify(written)}, which ${problem}`);
  });
}

function checkKeys(option: string, value: object | undefined, keys: string[]): void {
  if (Object.keys(value ?? {}).some((key) => !keys.includes(key))) refuse(`${option} takes only ${keys.join(" and ")}`);
}

function refuse(problem: string): never {
  throw new FeedError("InvalidOption", `The option ${problem}`);
}
