import type { Command } from "commander";
import type { EditFlags } from "../edit-file.ts";
import { Failure } from "../failure.ts";
import { addReadFlags, examples, inputArgument, outputOption, repeated } from "../flags.ts";
import { withInput } from "../input.ts";

interface FilterFlags extends EditFlags {
  include?: string[];
  exclude?: string[];
}

/** Declares `moonfeed filter`. */
export function addFilter(program: Command): void {
  addReadFlags(program.command("filter"), ["encoding"])
    .description("remove items by their words, and leave the rest of the file as it is")
    .addArgument(inputArgument())
    .option("--include <term>", "keep only items that have this word or /pattern/; may be repeated", repeated)
    .option("--exclude <term>", "remove items that have this word or /pattern/; may be repeated", repeated)
    .addOption(outputOption())
    .addHelpText(
      "after",
      examples("moonfeed filter feed.xml --include interview --exclude '/trailer|teaser/' -o interviews.xml"),
    )
    .action(filter);
}

async function filter(argument: string, flags: FilterFlags): Promise<void> {
  const [{ editFile }, { itemFilter }] = await Promise.all([
    import("../edit-file.ts"),
    import("@moonfeed/edit/internal"),
  ]);
  if (!flags.include && !flags.exclude) throw new Failure("InvalidUsage", "Give --include, --exclude or both");
  let passes: ReturnType<typeof itemFilter>;
  try {
    passes = itemFilter(flags);
  } catch (error) {
    throw new Failure("InvalidUsage", (error as SyntaxError).message);
  }
  await withInput(argument, (input) =>
    editFile(input, flags, (feed) => {
      feed.items = feed.items.filter(passes);
    }),
  );
}
