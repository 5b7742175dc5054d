import { once } from "node:events";
import { childSeconds } from "./child-time.ts";
import type { Job, Outcome } from "./job.ts";
import { loadSuite, type Task } from "./suite.ts";
import { cpuSeconds, peakBytes } from "./usage.ts";

/** The longest warm-up, as a multiple of the timing's length. */
const MAX_WARM_UP = 10;
/** A stretch of warm-up that beats the best one by less than this factor is steady. */
const GAIN = 1.03;
const STEADY_STRETCHES = 2;
/** A slow library makes one pass in a stretch, and is still being compiled after three. It gets this many at least. */
const WARM_UP_PASSES = 10;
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
  if (!comparison.once) {
    await warmUp([...new Set(selections.flat())], clock, job.seconds);
  }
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

/** Runs until the speed stops rising: the compiler's threads count as CPU time, and a larger library keeps them longer. */
async function warmUp(tasks: Task[], clock: Clock, seconds: number): Promise<void> {
  await measureSpeed(tasks, clock, 0, WARM_UP_PASSES, seconds * MAX_WARM_UP);
  let best = await measureSpeed(tasks, clock, seconds);
  const end = clock() + seconds * (MAX_WARM_UP - 1);
  for (let steady = 0; steady < STEADY_STRETCHES && clock() < end; ) {
    const speed = await measureSpeed(tasks, clock, seconds);
    steady = speed > best * GAIN ? 0 : steady + 1;
    best = Math.max(best, speed);
  }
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
