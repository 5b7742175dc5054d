import type { WatchSource } from "../config/types.ts";
import type { Presence } from "../store/store.ts";

/** How long a change waits for a target, and how long a target that has not run is still owed new ones. */
export const WAIT_DAYS = 35;
export const DAY_MS = 86_400_000;
/** The target of a change that was found while none was known. The first targets that run take it. */
export const UNCLAIMED = "";
/** How the name of a process's output starts. Its presence follows. */
export const OUTPUT = "stdout ";

/** The target of a change that the next process with an output prints. */
export const NEXT_OUTPUT = "stdout";

/** The targets that processes have brought to a source, and when each last did. */
export type Followers = Record<string, number>;

/** Whether a source's `to` lets its changes go to a target. An output is shown everything. */
export function goesTo({ to }: WatchSource, target: string): boolean {
  return !to || to.includes(target) || target === UNCLAIMED || displayName(target) === NEXT_OUTPUT;
}

/** The followers that still count. An output counts only while its process runs. */
export async function currentFollowers(stored: Followers, presence: Presence): Promise<Followers> {
  const current: [string, number][] = [];
  for (const [name, at] of Object.entries(stored)) {
    const isOutput = name.startsWith(OUTPUT);
    if (isOutput ? await presence.isRunning(name.slice(OUTPUT.length)) : at > Date.now() - WAIT_DAYS * DAY_MS)
      current.push([name, at]);
  }
  return Object.fromEntries(current);
}

/** The targets that are owed a source's changes: the finder's own, and the source's followers. */
export function targetsOf(source: WatchSource, own: readonly string[], followers: Followers): string[] {
  // Two processes that both watch a source share its changes: one line is printed for each.
  const isWatching = own.some((name) => name.startsWith(OUTPUT) && name in followers);
  const others = Object.keys(followers).filter((name) => !(isWatching && name.startsWith(OUTPUT)));
  const names = [...new Set([...own, ...others])];
  const real = names.filter((name) => name !== UNCLAIMED && name !== NEXT_OUTPUT);
  if (real.length === 0 && names.includes(UNCLAIMED)) return [UNCLAIMED];
  // A server prints nothing. The changes that it finds are kept for the next command that does print.
  const isSilent = own.every((name) => name === UNCLAIMED) && !real.some((name) => name.startsWith(OUTPUT));
  return [...real, ...(isSilent && NEXT_OUTPUT in followers ? [NEXT_OUTPUT] : [])].filter((name) =>
    goesTo(source, name),
  );
}

/** A target's name for people. */
export function displayName(target: string): string {
  return target === UNCLAIMED ? "(the first to run)" : target.startsWith(OUTPUT) ? NEXT_OUTPUT : target;
}
