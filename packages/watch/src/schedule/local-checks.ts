import type { Check, Checker, CheckRequest } from "./checker.ts";
import type { WaitingChecks } from "./due-sources.ts";

/** Runs the checks that are due in this process. */
export class LocalChecks implements WaitingChecks {
  readonly #checker: Checker;
  readonly #request: CheckRequest;
  /** The sources that are being checked, or wait for their turn. */
  readonly #inHand = new Set<string>();

  constructor(checker: Checker, request: CheckRequest) {
    this.#checker = checker;
    this.#request = request;
  }

  has(label: string): boolean {
    return this.#inHand.has(label);
  }

  count(host?: string): number {
    return this.#checker.limiter.waiting(host);
  }

  hasRoom(): boolean {
    return this.#checker.limiter.hasRoom;
  }

  add(check: Check): void {
    this.#inHand.add(check.label);
    this.#checker.check(check, this.#request);
  }

  end(label: string): void {
    this.#inHand.delete(label);
  }
}
