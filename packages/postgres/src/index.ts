export { Database } from "./database.ts";
export { isDeadlock, isOutage } from "./faults.ts";
