import { readFileSync } from "node:fs";

/** The CPU time that this process has used. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The most resident memory that this process has had. */
export function peakBytes(): number {
  // On Linux, `maxRSS` starts from the parent's size at the fork. The kernel's other mark is this program's alone.
  if (process.platform !== "linux") return process.resourceUsage().maxRSS * 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) * 1024;
}
