import { endOfString } from "@moonfeed/jsonfeed/internal";
import type { Part } from "../document.ts";
import type { Values } from "../model/values.ts";
import type { Span } from "../text/pieces.ts";

const SPACE_OR_COMMA = /[\s,:]*/y;
const LITERAL = /[^\s,\]}]*/y;

/** A value in valid JSON, with its key if it has one. What it holds is found only when it is asked for. */
export class JsonPart implements Part, Span {
  readonly key: string;
  readonly source: string;
  readonly parent: JsonPart | null;
  readonly start: number;
  readonly valueStart: number;
  readonly end: number;
  readonly fields = [];
  /** Reads the markup of an item or a feed. It is set on those, for them and their members. */
  read: ((markup: string) => Values) | undefined;
  #children: JsonPart[] | undefined;
  #values: Values | undefined;

  /** Without `end`, the value is skimmed to find it. */
  constructor(source: string, start: number, parent: JsonPart | null = null, end?: number) {
    const isMember = parent !== null && source[parent.valueStart] === "{";
    const keyEnd = isMember ? endOfString(source, start) : start;
    this.key = isMember ? JSON.parse(source.slice(start, keyEnd)) : "";
    this.source = source;
    this.parent = parent;
    this.start = start;
    this.valueStart = skip(SPACE_OR_COMMA, source, keyEnd);
    const isItems = parent?.parent === null && this.key === "items" && this.isContainer;
    // The items are needed anyway, and are most of the document, which is then skimmed just once.
    const inner = isItems ? (this.children.at(-1)?.end ?? this.valueStart + 1) : 0;
    this.end = end ?? (isItems ? skip(SPACE_OR_COMMA, source, inner) + 1 : endOfValue(source, this.valueStart));
  }

  get isContainer(): boolean {
    return "{[".includes(this.source.charAt(this.valueStart));
  }

  get markup(): string {
    return this.source.slice(this.start, this.end);
  }

  get value(): string {
    return this.source.slice(this.valueStart, this.end);
  }

  get text(): string | null {
    return this.isContainer ? null : String(JSON.parse(this.value) ?? "").trim() || null;
  }

  get children(): JsonPart[] {
    if (this.#children !== undefined) return this.#children;
    const { source } = this;
    this.#children = [];
    let index = skip(SPACE_OR_COMMA, source, this.valueStart + 1);
    while (this.isContainer && !"}]".includes(source.charAt(index))) {
      const child = new JsonPart(source, index, this);
      this.#children.push(child);
      index = skip(SPACE_OR_COMMA, source, child.end);
    }
    return this.#children;
  }

  alone(): Values {
    const isItems = this.key === "items" && this.parent?.parent === null;
    this.#values ??= this.read
      ? this.read(this.value)
      : (this.parent?.read?.(isItems ? "{}" : `{${this.markup}}`) ?? {});
    return this.#values;
  }
}

function skip(run: RegExp, source: string, from: number): number {
  run.lastIndex = from;
  run.test(source);
  return run.lastIndex;
}

function endOfValue(source: string, start: number): number {
  if (!'"{['.includes(source.charAt(start))) return skip(LITERAL, source, start);
  let index = start;
  let depth = 0;
  do {
    const character = source[index];
    if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    index = character === '"' ? endOfString(source, index) : index + 1;
  } while (depth > 0);
  return index;
}
