import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addAdd } from "./commands/add.ts";
import { addArchive } from "./commands/archive.ts";
import { addConvert } from "./commands/convert.ts";
import { addCopyStore } from "./commands/copy-store.ts";
import { addDetect } from "./commands/detect.ts";
import { addDiff } from "./commands/diff.ts";
import { addDiscover } from "./commands/discover.ts";
import { addFilter } from "./commands/filter.ts";
import { addInit } from "./commands/init.ts";
import { addInspect } from "./commands/inspect.ts";
import { addMerge } from "./commands/merge.ts";
import { addNormalize } from "./commands/normalize.ts";
import { addParse } from "./commands/parse.ts";
import { addRefresh } from "./commands/refresh.ts";
import { addRetry } from "./commands/retry.ts";
import { addScrape } from "./commands/scrape.ts";
import { addServe } from "./commands/serve.ts";
import { addStatus } from "./commands/status.ts";
import { addSubscribe } from "./commands/subscribe.ts";
import { addSuggest } from "./commands/suggest.ts";
import { addUnsubscribe } from "./commands/unsubscribe.ts";
import { addValidate } from "./commands/validate.ts";
import { addWatch } from "./commands/watch.ts";
import { EXIT_FAILURE, Failure, reportFailure } from "./failure.ts";
import { examples } from "./flags.ts";
import { standard } from "./output.ts";

/** Each of these only declares its command. The packages that do the work are imported when it runs. */
const COMMANDS: Record<string, (program: Command) => void> = {
  detect: addDetect,
  inspect: addInspect,
  normalize: addNormalize,
  parse: addParse,
  validate: addValidate,
  discover: addDiscover,
  diff: addDiff,
  convert: addConvert,
  merge: addMerge,
  add: addAdd,
  filter: addFilter,
  archive: addArchive,
  watch: addWatch,
  refresh: addRefresh,
  status: addStatus,
  subscribe: addSubscribe,
  unsubscribe: addUnsubscribe,
  retry: addRetry,
  "copy-store": addCopyStore,
  suggest: addSuggest,
  scrape: addScrape,
  serve: addServe,
  init: addInit,
};

/** Parses the arguments and runs the command that they name. A failure is reported and not thrown. */
export async function runCli(args: string[]): Promise<void> {
  try {
    await createProgram(args[0]).parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode === 0) return;
    // With no command given, the help has been printed and says it all.
    else if (error.code === "commander.help") process.exitCode = EXIT_FAILURE;
    else reportFailure(new Failure("InvalidUsage", await withoutSecrets(error.message.replace(/^error: /, ""))));
  }
}

/** The lock is taken before the input is read, since the two may be one file. */
async function lockOutput(_program: Command, command: Command): Promise<void> {
  const { output } = command.opts<{ output?: string }>();
  // The output of `archive` is a folder, in which it takes its own lock.
  if (output === undefined || output === "-" || command.name() === "archive") return;
  try {
    await (await import("./lock.ts")).lockFile(output);
  } catch (error) {
    reportFailure(error, output);
    throw new CommanderError(0, "moonfeed.reported", "");
  }
}

/** A usage error repeats the argument, which may be a URL. */
async function withoutSecrets(message: string): Promise<string> {
  if (!message.includes("://")) return message;
  const { redactUrl } = await import("@moonfeed/fetch/internal");
  return message.replace(/(?<=['=](?:feed:)?)[a-z]+:\/\/\S+(?=')/gi, redactUrl);
}

function createProgram(first: string | undefined): Command {
  const program = new Command("moonfeed")
    .description("Read any RSS, Atom or JSON Feed.")
    .version(version)
    .exitOverride()
    .hook("preAction", lockOutput)
    .configureOutput({
      writeOut: (text) => standard("stdout").write(text),
      writeErr: (text) => standard("stderr").write(text),
      outputError: () => {},
    })
    .addHelpText(
      "after",
      examples(
        "moonfeed inspect https://example.org/feed.xml",
        "moonfeed normalize --limit 10 feed.xml > latest.json",
        "moonfeed validate feeds/*.xml",
        "gunzip -c archive.xml.gz | moonfeed parse --ndjson -",
      ),
    );
  const all = Object.entries(COMMANDS);
  // The others matter only to the help and to suggestions, and declaring them takes longer than parsing the arguments.
  const named = all.filter(([name]) => name === first);
  for (const [, add] of named.length > 0 ? named : all) add(program);
  return program;
}
