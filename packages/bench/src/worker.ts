import { once } from "node:events";
import { childSeconds } from "./child-time.ts";
import type { Job, Outcome } from "./job.ts";
import { loadSuite, type Task } from "./suite.ts";
import { cpuSeconds, peakBytes } from "./usage.ts";

/** The warm-up, as a multiple of the timing's length. Until it ends, the compiler's threads add to the CPU time. */
const WARM_UP = 10;
const TIMED_PASSES = 3;

type Clock = () => number;

const wallSeconds: Clock = () => performance.now() / 1e3;

async function perform(job: Job): Promise<Outcome> {
  const comparison = (await loadSuite(job.suite))[job.comparison];
  const tasks = await comparison?.contenders[job.contender]?.(job.files);
  if (!comparison || !tasks) throw new Error(`The suite ${job.suite} has no ${job.contender}`);
  if (job.selections.length === 0) return { items: await tryEach(tasks), speeds: [], peakBytes: peakBytes() };

  const clock = comparison.wallTime ? wallSeconds : comparison.childTime ? childSeconds : cpuSeconds;
  const selections = job.selections.map((indexes) => indexes?.flatMap((index) => tasks[index] ?? []) ?? tasks);
  if (!comparison.once) await measureSpeed([...new Set(selections.flat())], clock, job.seconds * WARM_UP);
  const speeds: number[] = [];
  for (const selection of selections) {
    const seconds = comparison.once ? 0 : job.seconds;
    speeds.push(await measureSpeed(selection, clock, seconds, TIMED_PASSES, seconds * TIMED_PASSES));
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

/** Makes whole passes over the tasks until `minSeconds` are up, and until `minPasses` are made or `patience` is out. */
async function measureSpeed(
  tasks: Task[],
  clock: Clock,
  minSeconds: number,
  minPasses = 1,
  patience = 0,
): Promise<number> {
  const start = clock();
  let size = 0;
  for (
    let passes = 0;
    passes === 0 || clock() - start < Math.max(minSeconds, passes < minPasses ? patience : 0);
    passes++
  ) {
    for (const task of tasks) {
      await task.run();
      size += task.size;
    }
  }
  return size / (clock() - start);
}

const [job] = await once(process, "message");
process.send?.(await perform(job), () => process.disconnect());
