import { basename } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { redactText } from "@moonfeed/fetch/internal";
import { FeedError, type FeedErrorCode } from "@moonfeed/model";
import * as v from "valibot";
import { toPreexisting } from "./preexists.ts";
import { withPrivateFile } from "./private-file.ts";
import { runProcess } from "./run-process.ts";
import { secretsGiven } from "./secrets.ts";
import type { KnownItem, ScrapeOptions, ScrapeSource } from "./source.ts";
import { type Extraction, WrittenItem, whatIsWrong } from "./written-item.ts";

const MAX_SHOWN = 2000;

const Output = v.object(
  { items: v.array(WrittenItem, "must be a list"), continuation: v.nullish(v.string("must be a URL")) },
  "is missing",
);

/** What a script is told of one page. */
export interface ScriptInput {
  url: string;
  /** The page, unless the script is to get it itself. */
  webstr: string | undefined;
  known: readonly KnownItem[];
  lengthLeft: number;
}

/** Runs a source's script on one page, by the protocol of the scrapyard crate. */
export async function extractByScript(
  source: ScrapeSource,
  { url, webstr, known, lengthLeft }: ScriptInput,
  { directory, scriptTimeoutMs = 20_000, signal }: ScrapeOptions,
): Promise<Extraction> {
  const command = source.extractor ?? [];
  const input = JSON.stringify({ ...source, url, webstr, preexists: known.map(toPreexisting), lengthLeft });
  const { stdout, stderr, fault } = await withPrivateFile(input, (path) => {
    signal?.throwIfAborted();
    return runProcess([...command, path], { directory, timeoutMs: scriptTimeoutMs, signal });
  });
  signal?.throwIfAborted();
  const refuse = (code: FeedErrorCode, problem: string): never => {
    const shown = (text: string) => printable(text, source, url);
    const said = shown(stderr);
    const message = `The extractor (${shown(basename(command[0] ?? ""))}) ${problem}`;
    throw new FeedError(code, said ? `${message}. Its stderr: ${said}` : message);
  };
  if (fault) return refuse(fault.code, fault.text);

  let printed: unknown;
  try {
    printed = JSON.parse(stdout);
  } catch {
    // The parser's own message would quote a piece of the output, which may be part of a secret.
    const problem = stdout.trim()
      ? "printed something other than one JSON value; logs belong on stderr"
      : "printed nothing";
    return refuse("InvalidOutput", problem);
  }
  const result = v.safeParse(Output, printed, { abortEarly: true });
  if (result.success) return result.output;
  return refuse("InvalidOutput", `must print { "items": [...] }${whatIsWrong(result.issues[0])}`);
}

/** What a script said, as one short line that is fit for a log or a page. It was given the source and this URL. */
function printable(text: string, source: ScrapeSource, url: string): string {
  // Controls go first, since one inside a secret would hide it from the search.
  const line = stripVTControlCharacters(text)
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .trim();
  const redacted = redactText(line, [source.origin, url], secretsGiven(source));
  // JavaScript puts the cause of a crash first, and Python last.
  const half = MAX_SHOWN / 2;
  return redacted.length > MAX_SHOWN ? `${redacted.slice(0, half)} … ${redacted.slice(-half)}` : redacted;
}
