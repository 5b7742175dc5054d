import { Tokenizer } from "htmlparser2";

/** An element's attributes, by their names in lower case. An anchor also has its `text`. */
export type Attributes = Partial<Record<string, string>>;

/** The parts of a web page that can name a feed. */
interface PageTags {
  baseHref: string | undefined;
  /** Where a `<meta http-equiv=refresh>` sends the reader. */
  refreshHref: string | undefined;
  links: Attributes[];
  anchors: Attributes[];
}

const REFRESH = /^[\s\d.]+[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i;

/** Uses the tokenizer alone: the parser's time grows with the square of a page's unclosed tags. */
export function readPageTags(html: string): PageTags {
  const page: PageTags = { baseHref: undefined, refreshHref: undefined, links: [], anchors: [] };
  let tag = "";
  let attributes: Attributes = {};
  let name = "";
  let value = "";
  let anchor: Attributes | null = null;

  const nameAt = (start: number, end: number) => html.slice(start, end).toLowerCase();
  const ignore = () => {};
  const addText = (text: string) => {
    // An icon in SVG brings its style sheet into the link.
    if (anchor && tag !== "style") anchor.text += text;
  };
  const endStartTag = () => {
    if (tag === "base") page.baseHref ??= attributes.href;
    else if (tag === "link") page.links.push(attributes);
    else if (tag === "meta" && attributes["http-equiv"]?.toLowerCase() === "refresh")
      page.refreshHref ??= REFRESH.exec(attributes.content ?? "")?.[1];
    else if (tag === "img") addText(attributes.alt ?? "");
    else if (tag === "a") {
      anchor = { ...attributes, text: "" };
      page.anchors.push(anchor);
    }
  };
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(start, end) {
        tag = nameAt(start, end);
        attributes = {};
      },
      onattribname(start, end) {
        name = nameAt(start, end);
        value = "";
      },
      onattribdata: (start, end) => (value += html.slice(start, end)),
      onattribentity: (code) => (value += String.fromCodePoint(code)),
      onattribend: () => (attributes[name] ??= value),
      onopentagend: endStartTag,
      onselfclosingtag: endStartTag,
      onclosetag(start, end) {
        if (nameAt(start, end) === "a") anchor = null;
        tag = "";
      },
      ontext: (start, end) => addText(html.slice(start, end)),
      ontextentity: (code) => addText(String.fromCodePoint(code)),
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return page;
}
