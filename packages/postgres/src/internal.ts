// What the watcher needs. It may change in any release.
export { Database } from "./database.ts";
export { isDeadlock, isOutage } from "./faults.ts";
