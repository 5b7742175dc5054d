import { FeedError } from "@moonfeed/model";
import { toFault } from "../fault.ts";
import type { Run } from "../run.ts";
import { clearDelivery, type Delivery, updateDelivery } from "../store/outbox.ts";
import type { Store } from "../store/store.ts";
import type { Db } from "../store/tables.ts";
import type { Deliver, Fault } from "../types.ts";
import { DAY_MS } from "./routing.ts";

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 600_000;
const MAX_COMMAND_ATTEMPTS = 5;
const TOO_MANY_REQUESTS = 429;
/** These blame the address, the credentials or the moment. Any other 4xx blames the message. */
const NOT_THE_MESSAGE = [401, 402, 403, 404, 405, 407, 408, 410, 421, 423, 425, 426, TOO_MANY_REQUESTS];

/** Where changes go. */
export interface Target {
  name: string;
  /** A digest of its URL, if it has one. */
  address: string;
  deliver: Deliver;
}

/** Why a change was not taken, and what follows from that. */
export interface DeliveryFailure {
  fault: Fault;
  isSetAside: boolean;
  /** How long the whole target is paused for; 0 if it is not. */
  pauseMs: number;
}

/** The wait after this many failures in a row. */
export function backoffMs(failures: number): number {
  return Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LAST_RETRY_MS);
}

/**
 * Sends one change that has been claimed, and stores what came of it. One that fails during a stop stays as it was.
 * `onTaken` is called as soon as the target has taken it.
 */
export async function send(
  store: Store,
  { id, attempts, change }: Delivery,
  { deliver, address }: Target,
  { ending, ended }: Run,
  onTaken: () => void,
) {
  const record = (outcome: (db: Db) => Promise<void>) => store.retrying(() => store.writeEach(outcome));
  try {
    await unlessAborted(deliver(change, ended), ended);
  } catch (error) {
    if (ending.aborted) {
      await record((db) => updateDelivery(db, id, { sender: null }));
      return null;
    }
    const failure = failureOf(error, attempts + 1);
    const now = Date.now();
    const outcome = {
      sender: null,
      attempts: attempts + 1,
      tried_at: now,
      next_try_at: now + (failure.pauseMs || backoffMs(attempts + 1)),
      paused_until: failure.pauseMs && now + failure.pauseMs,
      paused_by: address,
      is_set_aside: failure.isSetAside ? 1 : 0,
      error: JSON.stringify(failure.fault),
    } as const;
    await record((db) => updateDelivery(db, id, outcome));
    return failure;
  }
  onTaken();
  await record((db) => clearDelivery(db, id));
  return null;
}

function failureOf(error: unknown, attempts: number): DeliveryFailure {
  const fault = toFault(error, "DeliveryFailed");
  const { code = null, status = null, retryAfterSeconds = null } = error instanceof FeedError ? error : {};
  if (status === TOO_MANY_REQUESTS || retryAfterSeconds !== null) {
    const askedMs = retryAfterSeconds === null ? backoffMs(attempts) : retryAfterSeconds * 1000;
    return { fault, isSetAside: false, pauseMs: Math.min(Math.max(askedMs, 1000), DAY_MS) };
  }
  const blamesMessage = status !== null && status >= 400 && status < 500 && !NOT_THE_MESSAGE.includes(status);
  const hasFailedOften = code === "DeliveryFailed" && attempts >= MAX_COMMAND_ATTEMPTS;
  return { fault, isSetAside: blamesMessage || hasFailedOften, pauseMs: 0 };
}

/** A target that ignores its signal must not keep the watcher from stopping. */
function unlessAborted(work: unknown, signal: AbortSignal): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason);
    signal.addEventListener("abort", giveUp);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
}
