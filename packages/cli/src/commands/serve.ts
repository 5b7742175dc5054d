import { once } from "node:events";
import type { Fault, Watcher, WatcherOptions } from "@moonfeed/watch/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { counted } from "../counted.ts";
import { Failure } from "../failure.ts";
import { examples } from "../flags.ts";
import { printNotice } from "../output.ts";
import { describeCheck, describeFault } from "../watching/faults.ts";
import {
  type AnnounceFlags,
  addAnnounceFlags,
  addSourceFlags,
  feedsArgument,
  type SourceFlags,
} from "../watching/flags.ts";

type Flags = SourceFlags & AnnounceFlags & { port: number; host: string; token?: string; public?: boolean };

/** Declares `moonfeed serve`. */
export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("poll feeds and pages, and serve each as a feed")
    .addArgument(feedsArgument())
    .option("--port <n>", "listen on this port, or with 0 on any that is free", port, 8080)
    .option("--host <address>", "listen on this address; any other needs --token or --public", "127.0.0.1")
    .addOption(new Option("--token <secret>", "answer only requests that bring this").env("MOONFEED_TOKEN"))
    .option("--public", "answer anyone, under any host name");
  addAnnounceFlags(addSourceFlags(command))
    .addHelpText(
      "after",
      examples(
        "moonfeed serve --config ./feeds",
        "moonfeed serve subscriptions.opml",
        "MOONFEED_TOKEN=... moonfeed serve --host 0.0.0.0",
      ),
    )
    .action(serve);
}

async function serve(feeds: string[], flags: Flags): Promise<void> {
  const { checkServeOptions, serveFeeds } = await import("@moonfeed/serve/internal");
  const { isPrivateSource } = await import("@moonfeed/watch/internal");
  const { chooseSources } = await import("../watching/sources.ts");
  const { targets } = await import("../watching/targets.ts");
  const { interruptible } = await import("../watching/interrupt.ts");
  const { withWatcher } = await import("../watching/open.ts");
  checkServeOptions(flags);
  const config = await chooseSources(feeds, flags);
  if (!config) return;
  const report = (fault: Partial<Fault>, label: string | null = null) => printNotice(describeFault(fault, label));
  let opened: Watcher | undefined;
  const named = new Set<string>();
  /** Names the sources that are newly held back, and gives how many are served. */
  const served = async () => {
    let count = 0;
    for await (const source of opened?.sources() ?? []) {
      const { label } = source;
      if (!flags.public || !isPrivateSource(source)) count++;
      else if (!named.has(label)) {
        named.add(label);
        printNotice(
          `${label}: not served, since it may be private. To publish it, give it "private": false in feeds.json.`,
        );
      }
    }
    return count;
  };
  const deliver = targets(flags);
  const options: WatcherOptions = {
    deliver,
    backfill: flags.backfill,
    // A target that waits for changes is asking for every source.
    restWhenIdle: Object.keys({ ...config.targets, ...deliver }).length === 0,
    onCheck: (result, source) => {
      const text = describeCheck(result, source);
      if (text && (result.error || !flags.quiet)) printNotice(text);
    },
    onFault: report,
    onSources: (warnings) => {
      if (!flags.quiet) warnings.forEach(printNotice);
      if (flags.public) served().catch(report);
    },
  };

  await interruptible((signal) => {
    const interrupted = once(signal, "abort");
    return withWatcher(config, { ...options, waitForDatabase: signal }, async (watcher) => {
      opened = watcher;
      const server = await serveFeeds(watcher, { ...flags, onError: report }).catch((error: NodeJS.ErrnoException) => {
        throw error.code === "EADDRINUSE"
          ? new Failure(error.code, `Port ${flags.port} is in use. Choose another with --port.`)
          : error;
      });
      watcher.start();
      const count = await served();
      if (!flags.quiet) printNotice(`Serving ${counted(count, "source")} at ${server.url}`);
      await interrupted;
      await server.close();
    });
  });
}

function port(value: string): number {
  if (!/^\d{1,5}$/.test(value) || Number(value) > 65_535)
    throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return Number(value);
}
