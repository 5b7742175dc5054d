import type { INPUTS } from "./inputs.ts";
import type { Reader } from "./readers.ts";

/** One piece of work to time, such as reading one file. */
export interface Task {
  /** How much work it is, in the comparison's unit. */
  size: number;
  /** Does the work and gives the number of items that it found or made. */
  run(): number | Promise<number>;
}

/** A feed from the folder. */
export interface FeedFile {
  /** Its path inside the folder. */
  name: string;
  bytes: Uint8Array;
  /** The name of their encoding. */
  encoding: string;
  /** The bytes decoded, once and for every library alike. */
  text: string;
}

/** Imports a library and prepares its tasks. This runs in a fresh process and is not timed. */
export type Contender = (files: FeedFile[]) => Promise<Task[]>;

/** One table of results. */
export interface Comparison {
  title: string;
  /** By name. The first is the subject, and each ratio is its speed over another's. */
  contenders: Record<string, Contender>;
  /** What to take from the folder, if not every feed. */
  input?: keyof typeof INPUTS;
  /** The contenders make their own input and get no files. Otherwise each gives one task a file, in order. */
  generated?: boolean;
  /** Time a single pass with no warm-up, and show peak memory: for start-up and for very large inputs. */
  once?: boolean;
  /** Time by the clock on the wall, for work that is done in other processes. */
  wallTime?: boolean;
  /** The work is another program's, so this process's peak memory would say nothing. */
  inOtherProcess?: boolean;
  /** Time the CPU of the processes that a task runs to their end. Only Linux tells it. */
  childTime?: boolean;
  /** What a task's size counts, if not bytes. */
  unit?: string;
}

/** The default export of each file in `suites/`. The file's name is the suite's. */
export type Suite = Comparison[];

/** A contender that does the same thing to each file. `load` imports the library and gives that thing. */
export function eachFile(load: () => Promise<(file: FeedFile) => number | Promise<number>>): Contender {
  return async (files) => {
    const read = await load();
    return files.map((file) => ({ size: file.bytes.length, run: () => read(file) }));
  };
}

/** A contender that reads each file's text. */
export function eachText(load: () => Promise<Reader>): Contender {
  return eachFile(async () => {
    const read = await load();
    return ({ text }) => read(text);
  });
}

/** The comparisons of the suite of this name. */
export async function loadSuite(name: string): Promise<Suite> {
  return (await import(new URL(`suites/${name}.js`, import.meta.url).href)).default;
}
