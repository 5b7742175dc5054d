import { createReadStream } from "node:fs";
import { Failure, reportFailure } from "./failure.ts";

/** The reader's default limit. It is enforced here too, so that an endless input is not first held in memory. */
const MAX_MEBIBYTES = 128;

/** Something that the user asked to have read. */
export interface Input {
  /** What to call it in messages. */
  name: string;
  /** Its bytes as they arrive. Leaving the loop closes the source. */
  chunks(): AsyncIterable<Uint8Array>;
}

/** Does a command's work on a path or `-`. A failure is reported under the input's name and not thrown. */
export async function withInput(argument: string, work: (input: Input) => Promise<unknown>): Promise<void> {
  const input: Input =
    argument === "-"
      ? { name: "<stdin>", chunks: () => process.stdin }
      : { name: argument, chunks: () => createReadStream(argument) };
  try {
    await work(input);
  } catch (error) {
    const isOutputFault = (error as NodeJS.ErrnoException | null)?.syscall === "write";
    reportFailure(error, isOutputFault ? "<stdout>" : input.name);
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
  return Buffer.concat(chunks, size);
}
