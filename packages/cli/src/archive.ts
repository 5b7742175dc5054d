import { mkdir, readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { writeFeed } from "@moonfeed/detect";
import { lostFields, paginate } from "@moonfeed/edit";
import type { FeedFormat } from "@moonfeed/model";
import { Failure, reportFailure } from "./failure.ts";
import type { ReadFlags } from "./flags.ts";
import type { Input } from "./input.ts";
import { keepPrivate } from "./keep-private.ts";
import { lockFile } from "./lock.ts";
import { printLines } from "./output.ts";
import { noteLost } from "./publish.ts";
import { readToPublish } from "./read-to-publish.ts";
import { save } from "./save.ts";

/** The flags of `moonfeed archive`. */
export interface ArchiveFlags extends ReadFlags {
  pageSize: number;
  output: string;
  feedUrl?: string;
  to?: FeedFormat;
  secret?: string[];
}

/** Does the work of `moonfeed archive`. */
export async function archive(input: Input, flags: ArchiveFlags): Promise<void> {
  const feed = await keepPrivate(await readToPublish(input, flags), input, [input], flags.secret);
  const { pageSize, output, to: format = feed.format, feedUrl = feed.feedUrl } = flags;
  if (feedUrl === null || !URL.canParse("path", feedUrl)) {
    throw new Failure("MissingField", "Archives link to the current feed by its address. Give that as --feed-url");
  }
  const extension = format === "json" ? "json" : "xml";
  const archiveName = (page: number) => `archive-${page}.${extension}`;
  const { current, archives } = paginate({ ...feed, feedUrl }, { pageSize, urlFor: archiveName });
  const currentPath = join(output, fileNameOf(feedUrl) ?? `feed.${extension}`);
  // The current feed is last, so that it never links to an archive that is not there yet.
  const files = [...archives, current].map((page, index) => ({
    page,
    path: page === current ? currentPath : join(output, archiveName(index + 1)),
    text: writeFeed(page, format),
  }));
  await refuseOverwritingInput(
    input,
    files.map(({ path }) => path),
  );
  noteLost(format, [...new Set(files.flatMap(({ page, text }) => lostFields(page, format, text)))].sort());

  try {
    await mkdir(output, { recursive: true });
    await lockFile(currentPath);
  } catch (error) {
    return reportFailure(error, output);
  }
  for (const { path, text } of files) {
    // A file that keeps its date stays fresh in caches.
    if (text === (await readFile(path, "utf8").catch(() => null))) continue;
    await save(path, text);
    if (process.exitCode) return;
    await printLines([path]);
  }
}

/** The last part of an address, if it is a plain file name. */
function fileNameOf(url: string): string | undefined {
  return /\/(\w[\w.-]*)$/.exec(new URL(url).pathname)?.[1];
}

/** The next run would find only the newest items, and write other archives over these. */
async function refuseOverwritingInput({ name }: Input, paths: string[]): Promise<void> {
  const [source, ...targets] = await Promise.all([name, ...paths].map((path) => realpath(path).catch(() => null)));
  if (source !== null && targets.includes(source as string)) {
    throw new Failure("InvalidUsage", "A page would replace the whole feed. Keep that outside the folder of -o");
  }
}
