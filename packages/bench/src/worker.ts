import { once } from "node:events";
import { childSeconds } from "./child-time.ts";
import type { Job, Outcome } from "./job.ts";
import { loadSuite, type Task } from "./suite.ts";
import { cpuSeconds, peakBytes } from "./usage.ts";

const WARM_UP_PASSES = 2;
/** The warm-up lasts this many times as long as the timing, for the compiler's threads count as CPU time too. */
const WARM_UP_FACTOR = 2.5;

type Clock = () => number;

const wallSeconds: Clock = () => performance.now() / 1e3;

async function perform(job: Job): Promise<Outcome> {
  const comparison = (await loadSuite(job.suite))[job.comparison];
  const tasks = await comparison?.contenders[job.contender]?.(job.files);
  if (!comparison || !tasks) throw new Error(`The suite ${job.suite} has no ${job.contender}`);
  if (job.selections.length === 0) return { items: await tryEach(tasks), speeds: [], peakBytes: peakBytes() };

  const clock = comparison.wallTime ? wallSeconds : comparison.childTime ? childSeconds : cpuSeconds;
  const selections = job.selections.map((indexes) => indexes?.flatMap((index) => tasks[index] ?? []) ?? tasks);
  if (!comparison.once) {
    await measureSpeed([...new Set(selections.flat())], clock, job.seconds * WARM_UP_FACTOR, WARM_UP_PASSES);
  }
  const speeds: number[] = [];
  for (const selection of selections) {
    speeds.push(await measureSpeed(selection, clock, comparison.once ? 0 : job.seconds, 1));
  }
  return { items: [], speeds, peakBytes: peakBytes() };
}

async function tryEach(tasks: Task[]): Promise<(number | null)[]> {
  const items: (number | null)[] = [];
  for (const task of tasks) {
    try {
      items.push(await task.run());
    } catch {
      items.push(null);
    }
  }
  return items;
}

/** Makes whole passes over the tasks until both minimums are met. */
async function measureSpeed(tasks: Task[], clock: Clock, minSeconds: number, minPasses: number): Promise<number> {
  const start = clock();
  let size = 0;
  for (let passes = 0; passes < minPasses || clock() - start < minSeconds; passes++) {
    for (const task of tasks) {
      await task.run();
      size += task.size;
    }
  }
  return size / (clock() - start);
}

const [job] = await once(process, "message");
process.send?.(await perform(job), () => process.disconnect());
