import { reportFailure } from "./failure.ts";
import { printDocument } from "./output.ts";

/** Prints a document, or puts it in place of the file at `path`. A failure to save is reported under the file's name. */
export async function save(path: string | undefined, document: string | Uint8Array, encoding?: string): Promise<void> {
  if (path === undefined || path === "-") return printDocument(document, encoding);
  const { stat, writeFile } = await import("node:fs/promises");
  try {
    // Renaming would put a file in place of a device or a pipe, such as /dev/stdout.
    if ((await stat(path).catch(() => null))?.isFile() === false) return await writeFile(path, document);
    const { default: writeFileAtomic } = await import("write-file-atomic");
    // Its own write takes a short count for success, which on a full disk would leave half a feed. `writeFile` throws.
    await writeFileAtomic(path, "", { tmpfileCreated: (temporary) => writeFile(temporary, document) });
  } catch (error) {
    reportFailure(error, path);
  }
}
