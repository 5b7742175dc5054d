import type { ExtensionSet } from "@moonfeed/core/internal";
import { quote, type Reading, type XmlFormat } from "@moonfeed/core/internal";
import { isRfc3339 } from "@moonfeed/datetime";
import { ATOM_NAMESPACES, atomElements, builtInExtensions } from "@moonfeed/extensions/internal";
import type { Element } from "@moonfeed/xmlmini/internal";

/** Atom 0.3 and 1.0, for a reader of several formats. */
export function atomFormat(sets: readonly ExtensionSet[]): XmlFormat {
  const elements = atomElements("");
  return {
    format: "atom",
    roots: ["feed", "entry"],
    namespaces: { "": ATOM_NAMESPACES, atom: ATOM_NAMESPACES },
    roles: { ...elements.roles, container: "feed", item: "entry" },
    extensions: builtInExtensions(sets),
    version,
    feedElement: (root) => (isLoneEntry(root) ? null : root),
    readFeed(feed, reading, draft) {
      draft.language = feed.attribute("xml:lang");
      elements.feed(feed, reading, draft);
    },
    readItem(entry, reading, draft) {
      draft.language = entry.attribute("xml:lang");
      elements.item(entry, reading, draft);
    },
    checkRoot,
    checkFeed(root, reading) {
      if (!isLoneEntry(root)) checkRequired(root, reading);
    },
    checkItem: checkRequired,
  };
}

function isLoneEntry(root: Element): boolean {
  return root.term.key === "entry";
}

function version(root: Element): string | null {
  const uri = root.name.binding.uri ?? "";
  if (/w3\.org\/2005\/atom/i.test(uri)) return "1.0";
  return root.attribute("version") ?? (uri === ATOM_NAMESPACES[1] ? "0.3" : null);
}

function checkRoot(root: Element, reading: Reading): void {
  const { uri } = root.name.binding;
  if (ATOM_NAMESPACES.some((known) => known === uri)) return;
  const found = uri ? `the namespace ${quote(uri)}` : "no namespace";
  reading.report("InvalidAtomRoot", `The root is in ${found}, not in ${ATOM_NAMESPACES[0]}`, root);
}

/** RFC 4287, sections 4.1.1 and 4.1.2. Atom 0.3 calls `updated` `modified`, and lets it leave out the seconds. */
function checkRequired(element: Element, reading: Reading): void {
  const [updated] = element.all("updated");
  const isDated =
    updated !== undefined || (element.name.binding.uri !== ATOM_NAMESPACES[0] && element.child("modified"));
  for (const key of ["id", "title", "updated"]) {
    if (key === "updated" ? isDated : element.all(key).length > 0) continue;
    reading.report("InvalidRequiredField", `The ${element.term.key} has no <${key}>`, element);
  }
  if (updated === undefined) return;
  const date = updated.value() ?? "";
  if (!isRfc3339(date)) {
    reading.report("InvalidDateTime", `${quote(date)} is not an RFC 3339 date, such as 2024-03-05T10:00:00Z`, updated);
  }
}
