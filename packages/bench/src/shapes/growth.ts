import type { Costs } from "./worker.ts";

// Each is for ten times the input. Quadratic growth would be 100.

/** A first step that is steeper than this is followed by a second. */
export const STEEP_GROWTH = 13;
/** The most for the first step, on which a document outgrows V8's young heap, where garbage costs nothing. */
export const MAX_FIRST_GROWTH = 25;
/** The most for the second step, on which tables outgrow the processor's caches. */
export const MAX_GROWTH = 17;
/** Costs below these are mostly noise, so they count as these. */
const LEAST_SECONDS = 0.008;
const LEAST_BYTES = 16e6;

/** How many times a cost grew: the time of each way, and `memory`. */
export type Growth = Record<string, number>;

/** From the last but one of these runs to the last. */
export function growthOf(runs: Costs[]): Growth {
  const [small, large] = runs.slice(-2) as [Costs, Costs];
  const times = Object.entries(large.seconds).map(([way, seconds]) => [
    way,
    // Work that was cut short says nothing of its growth.
    large.refused.includes(way) && !small.refused.includes(way)
      ? Infinity
      : seconds / Math.max(small.seconds[way] ?? 0, LEAST_SECONDS),
  ]);
  return { ...Object.fromEntries(times), memory: large.grownBytes / Math.max(small.grownBytes, LEAST_BYTES) };
}

/** The name with the highest figure. */
export function highest(figures: Record<string, number>): [name: string, figure: number] {
  return Object.entries(figures).toSorted((a, b) => b[1] - a[1])[0] ?? ["no way", 0];
}
