import type { Element } from "./element.ts";
import type { Fault } from "./references.ts";
import type { TreeBuilder } from "./tree.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** What lasts from one stretch of a document to the next. */
export interface ScanState {
  tree: TreeBuilder;
  fault: Fault;
  /** Takes the names of the vocabulary for a root of this name. `null` if the tag is junk before the root. */
  chooseVocabulary(name: string): Vocabulary | null;
  root: Element | null;
  /** The first text or tag that stood outside the root. */
  junk: string | null;
  hasDoctype: boolean;
  /** The first processing instructions before the root, each without its `<?` and `?>`. */
  instructions: string[];
  /** Nothing more is to be read. */
  isDone: boolean;
}
