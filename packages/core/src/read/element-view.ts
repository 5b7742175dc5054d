import type { Element, Name } from "@moonfeed/xmlmini/internal";
import type { FeedElement } from "./extension.ts";

/** Tells whether an element or attribute, with this key and name, is one that a query asks for. */
export type Matcher = (key: string, name: Name) => boolean;

/** An element as one of the caller's extensions sees it: through its own prefixes, and with nothing to break. */
export class ElementView implements FeedElement {
  #element: Element;
  #matcherOf: (query: string) => Matcher;
  #taken: Set<Element>;

  constructor(element: Element, matcherOf: (query: string) => Matcher, taken: Set<Element>) {
    this.#element = element;
    this.#matcherOf = matcherOf;
    this.#taken = taken;
  }

  static elementOf(view: FeedElement | undefined): Element | undefined {
    return view instanceof ElementView ? view.#element : undefined;
  }

  value(): string | null {
    return this.#element.value();
  }

  attribute(query: string): string | null {
    const matches = this.#matcherOf(query);
    return this.#element.attributes.find(({ name }) => matches(name.attributeKey, name))?.value.trim() || null;
  }

  text(query: string): string | null {
    const child = this.#named(query).find((each) => each.value());
    return child ? this.#take(child).value() : null;
  }

  child(query: string): FeedElement | null {
    const child = this.#named(query).find((each) => each.firstAttribute ?? each.children[0] ?? each.value());
    return child ? this.#take(child) : null;
  }

  all(query: string): FeedElement[] {
    return this.#named(query).map((child) => this.#take(child));
  }

  #named(query: string): Element[] {
    const matches = this.#matcherOf(query);
    return this.#element.children.filter(({ term, name }) => matches(term.key, name));
  }

  #take(child: Element): FeedElement {
    this.#taken.add(child);
    return new ElementView(child, this.#matcherOf, this.#taken);
  }
}
