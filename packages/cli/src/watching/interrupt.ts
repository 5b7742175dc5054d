import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs `work`, and asks it to end if the process is told to. The reason is the usual exit status. A second signal exits. */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const controller = new AbortController();
  const onSignal = (name: (typeof SIGNALS)[number]) => {
    const status = 128 + constants.signals[name];
    if (controller.signal.aborted) process.exit(status);
    controller.abort(status);
  };
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    await work(controller.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, onSignal);
  }
}
