import type { Links } from "../links.ts";
import type { Policy } from "../policy.ts";
import { escapeText } from "../quoting.ts";
import type { TextLayout } from "../walk/layout.ts";
import type { Level, Nesting } from "../walk/nesting.ts";
import type { Tag } from "../walk/tag.ts";

/** An image or frame, with its address as written and its offsets. */
export interface Shown {
  source: string;
  isLazy: boolean;
  start: number;
  end: number;
}

/** What repairs see of a walk, and what they remember from one tag to the next. */
export interface Article {
  tag: Tag;
  nesting: Nesting;
  /** Null if no HTML is written. */
  links: Links | null;
  /** Null if no text is. */
  layout: TextLayout | null;
  policy: Policy | null;
  /** The address of the first real picture; "" if none is looked for. */
  picture: string | null;
  /** The images and frames before the first `noscript`. Most articles have none, and need no more than this list. */
  sources: string[];
  /** From then on, the address of each, and whether it stood in a `noscript`. */
  shown: Map<string, boolean> | null;
  /** The last of them, unless its copy has been met. */
  lastShown: Shown | null;
  isInNoscript: boolean;
  /** The `object` that is open, if any. */
  object: { isLinked: boolean } | null;
  /** Where whatever follows the last formula starts. */
  afterFormula: number;
  /** How far the search for a formula's copy has looked ahead. */
  lookedAhead: number;
  /** The last element that named a language for the code inside it. */
  codeWrapper: { level: Level; language: string } | null;
}

/** Safe HTML to stand in the place of the input, from the current tag to `end`. */
export interface Replacement {
  end: number;
  html: string;
}

/** What a page's scripts and styles would have done to its HTML. The walk calls these only for unusual tags. */
export interface Repairs {
  /** Called before the tag from `start` to `end` is placed. Null leaves it to the allow-list. */
  replace(article: Article, start: number, end: number): Replacement | null;
  /** Called once an allowed element is open, before its attributes are checked and written. */
  edit(article: Article): void;
  /** What an id and the fragments that lead to it have in common. */
  idKey(written: string): string;
}

/** An article of which nothing has been read. */
export function newArticle(
  tag: Tag,
  nesting: Nesting,
  links: Links | null,
  layout: TextLayout | null,
  seeksPicture: boolean,
): Article {
  return {
    tag,
    nesting,
    links,
    layout,
    policy: links === null ? null : links.policy,
    picture: seeksPicture ? null : "",
    sources: [],
    shown: null,
    lastShown: null,
    isInNoscript: false,
    object: null,
    afterFormula: -1,
    lookedAhead: 0,
    codeWrapper: null,
  };
}

/** Puts plain text in the place of the input up to `end`. */
export function asText({ layout }: Article, end: number, text: string): Replacement {
  layout?.add(text);
  return { end, html: escapeText(text) };
}
