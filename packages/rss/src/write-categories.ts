import { type CheckedCommon, categoriesToWrite, untypedText } from "@moonfeed/core/internal";
import type { XmlWriter } from "@moonfeed/xmlmini/internal";

/** Writes the categories of a channel or an item. RSS has no place for a label. */
export function writeCategories(xml: XmlWriter, common: CheckedCommon): void {
  if (common.categories.length === 0) return;
  for (const { name, domain } of categoriesToWrite(common)) {
    xml.text("category", untypedText(name), domain === null ? undefined : { domain });
  }
}
