import { closeSync, openSync, readSync } from "node:fs";
import { withoutFeedScheme } from "@moonfeed/core/internal";
import type { Feed, ParseOptions } from "@moonfeed/detect";
import type { FetchedResource } from "@moonfeed/fetch/internal";
import { Failure, reportFailure } from "./failure.ts";
import { MemoryBudget } from "./memory.ts";

/** The reader's default limit. It is enforced here too, so that an endless input is not first held in memory. */
const MAX_MEBIBYTES = 128;
const CHUNK_BYTES = 2 ** 16;

/** Something that the user asked to have read. */
export interface Input {
  /** What to call it in messages. */
  name: string;
  /** Its bytes as they arrive. Leaving the loop closes the source. */
  chunks(): AsyncIterable<Uint8Array>;
  /** For a URL: the URL as typed, which may hold secrets, and what it answered. */
  fetched?: { url: string; resource: FetchedResource };
}

/** How a URL that the user typed is fetched. */
export const TYPED_URL = { allowPrivate: "typed", maxBytes: MAX_MEBIBYTES * 2 ** 20 } as const;

/** Does a command's work on a path, a URL or `-`. A failure is reported under the input's name and not thrown. */
export async function withInput(argument: string, work: (input: Input) => Promise<unknown>): Promise<void> {
  // An error in fetching names its own URL.
  let input: Input | undefined;
  try {
    input = await open(argument);
    await work(input);
  } catch (error) {
    const isOutputFault = (error as NodeJS.ErrnoException | null)?.syscall === "write";
    reportFailure(error, isOutputFault ? "<stdout>" : input?.name);
  }
}

/** Whether an argument is meant as a URL. Any scheme counts, so that a wrong one is not printed as a file's name. */
export function isUrl(argument: string): boolean {
  return /^\s*(?:feed:)?[a-z][a-z\d+.-]+:\/\//i.test(argument);
}

/** Reads an input, and gives the function that parses it. A response brings its base URL and its charset. */
export async function parserOf(
  input: Input,
  maxItems?: number,
  budget = new MemoryBudget("read"),
): Promise<(options: ParseOptions) => Feed> {
  const { fetched } = input;
  if (fetched) {
    await budget.require(fetched.resource.body ?? new Uint8Array(), maxItems);
    const { readFetched } = await import("@moonfeed/fetch/internal");
    // The request was not conditional, so there is a feed.
    return (options) => readFetched(fetched.resource, options, fetched.url).feed as Feed;
  }
  const [{ parse }, bytes] = await Promise.all([import("./reader.ts"), readBytes(input)]);
  await budget.require(bytes, maxItems);
  return (options) => parse(bytes, options);
}

async function open(argument: string): Promise<Input> {
  if (argument === "-") return { name: "<stdin>", chunks: () => process.stdin };
  if (!isUrl(argument)) return { name: argument, chunks: () => readFile(argument) };
  const { FEED_TYPES, fetchResource, redactUrl } = await import("@moonfeed/fetch/internal");
  const url = withoutFeedScheme(argument);
  const resource = await fetchResource(url, { ...TYPED_URL, accept: FEED_TYPES });
  return {
    name: redactUrl(url),
    async *chunks() {
      if (resource.body) yield resource.body;
    },
    fetched: { url, resource },
  };
}

/** A command has nothing else to do while it reads, and a read stream would first start Node's pool of threads. */
async function* readFile(path: string): AsyncGenerator<Uint8Array> {
  const file = openSync(path, "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const size = readSync(file, chunk);
      if (size === 0) return;
      // A pipe may give a few bytes at a time, which must not each hold on to a whole chunk.
      yield size === CHUNK_BYTES ? chunk : Buffer.from(chunk.subarray(0, size));
    }
  } finally {
    closeSync(file);
  }
}

/** All of an input's bytes. */
export async function readBytes(input: Input): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of input.chunks()) {
    size += chunk.length;
    if (size > MAX_MEBIBYTES * 2 ** 20) {
      throw new Failure("LimitExceeded", `The input is over ${MAX_MEBIBYTES} MiB. Stream it with "parse --ndjson".`);
    }
    chunks.push(chunk);
  }
  return chunks.length === 1 ? (chunks[0] as Uint8Array) : Buffer.concat(chunks, size);
}
