import { readFileSync } from "node:fs";

const TICKS_PER_SECOND = 100;

/** The CPU time of this process's finished children: `cutime` and `cstime` of Linux's proc_pid_stat(5). */
export function childSeconds(): number {
  const stat = readFileSync("/proc/self/stat", "utf8");
  // The program's name, in brackets, may hold spaces. The third field follows it.
  const [user, system] = stat
    .slice(stat.lastIndexOf(")") + 2)
    .split(" ")
    .slice(13, 15);
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}
