import type { Element } from "@moonfeed/xmlmini";

/** Whether an element has a child in the namespace whose keys start so, such as `itunes:`. */
export function hasTagsOf(element: Element, keyStart: string): boolean {
  for (const child of element.children) if (child.name.binding.keyStart === keyStart) return true;
  // Names are translated only while `unknownElements` learns which keys are read, and then every one must be asked for.
  return element.source.document.translate !== null;
}
