import { getSystemErrorMap } from "node:util";
import { printNotice } from "./output.ts";

/** The exit status of a command that could not do its job. */
export const EXIT_FAILURE = 2;

/** An error of the command line's own, with a code like the library's. */
export class Failure extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Prints an error as one line, `moonfeed: subject: Code: message`, and sets the exit status. */
export function reportFailure(error: unknown, subject?: string): void {
  process.exitCode = EXIT_FAILURE;
  printNotice(subject === undefined ? describe(error) : `${subject}: ${describe(error)}`);
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return `InternalError: ${String(error)}`;
  const { code = "InternalError", errno = 0, message } = error as NodeJS.ErrnoException;
  // Node's own message for a system error repeats the code and the path, and names the system call.
  return `${code}: ${getSystemErrorMap().get(errno)?.[1] ?? message}`;
}
