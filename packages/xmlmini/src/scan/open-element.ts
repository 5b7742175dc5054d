import { excerpt } from "../text/excerpt.ts";
import type { Element } from "./element.ts";
import type { Name } from "./names.ts";
import type { ScanState } from "./state.ts";

/** Opens the element of a start tag. `ownPrefix` is given for the root: the prefix whose namespace is the format's own. */
export function openElement(state: ScanState, element: Element, ownPrefix: string | null): void {
  const attributes = element.firstAttribute === null ? 0 : applyAttributes(state, element, ownPrefix);
  if (element.name.binding.uri === null) reportPrefix(state, element.name, element.start);
  state.tree.open(element, attributes);
}

/** Returns how many there are. */
function applyAttributes(state: ScanState, element: Element, ownPrefix: string | null): number {
  const { firstAttribute, start } = element;
  let declaration = firstAttribute;
  while (declaration !== null && declaration.name.declares === null) declaration = declaration.next;
  if (declaration !== null) declareNamespaces(state, element, ownPrefix);
  const tag = ++state.tree.names.tags;
  let count = 0;
  for (let attribute = firstAttribute; attribute !== null; attribute = attribute.next, count++) {
    const { name } = attribute;
    if (name.lastTag === tag) state.fault(`The attribute ${excerpt(name.written)} is repeated`, start);
    name.lastTag = tag;
    if (name.prefix.written === "") continue;
    if (name.binding.uri === null) reportPrefix(state, name, start);
    if (name.written !== "xml:base" || state.tree.isTextFull) continue;
    element.base = { href: attribute.value, outer: element.base };
  }
  return count;
}

/** The declarations hold for the names of the tag that makes them too. */
function declareNamespaces({ tree: { names }, fault }: ScanState, element: Element, ownPrefix: string | null): void {
  for (let attribute = element.firstAttribute; attribute !== null; attribute = attribute.next) {
    const { declares, written } = attribute.name;
    if (declares === null) continue;
    const uri = names.declare(declares, attribute, element, declares.written === ownPrefix);
    if (uri === "" && declares.written !== "") fault(`${excerpt(written)} is empty`, element.start);
  }
  element.name = names.current(element.name);
  element.term = element.name.term;
  for (let attribute = element.firstAttribute; attribute !== null; attribute = attribute.next) {
    attribute.name = names.current(attribute.name);
  }
}

function reportPrefix({ fault }: ScanState, { prefix }: Name, index: number): void {
  fault(`The prefix "${excerpt(prefix.written)}" is not declared`, index);
}
