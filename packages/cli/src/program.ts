import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { addAdd } from "./commands/add.ts";
import { addConvert } from "./commands/convert.ts";
import { addDetect } from "./commands/detect.ts";
import { addDiff } from "./commands/diff.ts";
import { addDiscover } from "./commands/discover.ts";
import { addInit } from "./commands/init.ts";
import { addInspect } from "./commands/inspect.ts";
import { addMerge } from "./commands/merge.ts";
import { addNormalize } from "./commands/normalize.ts";
import { addParse } from "./commands/parse.ts";
import { addRefresh } from "./commands/refresh.ts";
import { addScrape } from "./commands/scrape.ts";
import { addServe } from "./commands/serve.ts";
import { addStatus } from "./commands/status.ts";
import { addValidate } from "./commands/validate.ts";
import { addWatch } from "./commands/watch.ts";
import { EXIT_FAILURE, Failure, reportFailure } from "./failure.ts";
import { examples } from "./flags.ts";
import { ignoreStreamErrorEvents } from "./output.ts";

/** Each of these only declares its command. The packages that do the work are imported when it runs. */
const COMMANDS = [
  addDetect,
  addInspect,
  addNormalize,
  addParse,
  addValidate,
  addDiscover,
  addDiff,
  addConvert,
  addMerge,
  addAdd,
  addWatch,
  addRefresh,
  addStatus,
  addScrape,
  addServe,
  addInit,
];

/** Runs the `moonfeed` command with these arguments, and leaves its status in `process.exitCode`. */
export async function runCli(args: string[]): Promise<void> {
  ignoreStreamErrorEvents();
  try {
    await createProgram().parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode === 0) return;
    // With no command given, the help has been printed and says it all.
    else if (error.code === "commander.help") process.exitCode = EXIT_FAILURE;
    else reportFailure(new Failure("InvalidUsage", await withoutSecrets(error.message.replace(/^error: /, ""))));
  }
}

/** A usage error repeats the argument, which may be a URL. */
async function withoutSecrets(message: string): Promise<string> {
  if (!message.includes("://")) return message;
  const { redactUrl } = await import("@moonfeed/fetch");
  return message.replace(/(?<=['=])[a-z]+:\/\/\S+(?=')/gi, redactUrl);
}

function createProgram(): Command {
  const program = new Command("moonfeed")
    .description("Read any RSS, Atom or JSON Feed.")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText(
      "after",
      examples(
        "moonfeed inspect https://example.org/feed.xml",
        "moonfeed normalize --limit 10 feed.xml > latest.json",
        "moonfeed validate feeds/*.xml",
        "gunzip -c archive.xml.gz | moonfeed parse --ndjson -",
      ),
    );
  for (const add of COMMANDS) add(program);
  return program;
}
