import { Decoder } from "@moonfeed/core/internal";
import { type EditableFeed, editFeed } from "@moonfeed/edit";
import { type Input, readBytes } from "./input.ts";
import { MemoryBudget } from "./memory.ts";
import { printNotice } from "./output.ts";
import { noteConflicts } from "./read-feed.ts";
import { save } from "./save.ts";

/** Enough for a byte order mark and an XML declaration. */
const LABEL_BYTES = 1024;

/** The flags of a command that edits a feed in place. */
export interface EditFlags {
  encoding?: string;
  output?: string;
}

/** Edits an input in place, and prints or saves the result. */
export async function editFile(input: Input, flags: EditFlags, change: (feed: EditableFeed) => void): Promise<void> {
  const { encoding = null, output } = flags;
  const bytes = await readBytes(input);
  await new MemoryBudget("edit").require(bytes);
  const edited = editFeed(
    bytes,
    (feed) => {
      change(feed);
      noteConflicts(input, feed.diagnostics);
      const fault = feed.diagnostics.find(({ code }) => code === "InvalidXml");
      if (fault) printNotice(`${input.name}: its faults stay, first at line ${fault.line}: ${fault.message}`);
    },
    { encoding },
  );
  const decoder = new Decoder({ encoding, contentType: null });
  decoder.decode(edited.subarray(0, LABEL_BYTES), true);
  await save(output, edited, decoder.encoding ?? undefined);
}
