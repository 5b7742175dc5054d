import { FeedError } from "@moonfeed/model";

/** Throws `InvalidOption`, saying what the option must be. */
export function refuseOption(name: string, expected: string): never {
  throw new FeedError("InvalidOption", `The option ${name} must be ${expected}`);
}

/** Checks an option that is a number of things. */
export function checkCount(name: string, value: number): number {
  return value >= 0 && Math.floor(value) === value ? value : refuseOption(name, "a whole number, 0 or more");
}
