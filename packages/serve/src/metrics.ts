import type { TargetStatus } from "@moonfeed/watch/internal";
import { Counter, Gauge, Registry } from "prom-client";
import type { Directory } from "./directory.ts";

/** How many requests have been answered with a status, and how long that took in all. */
export type Answers = Map<number, { count: number; seconds: number }>;

/** The figures of this moment, as Prometheus reads them. No label names a source, so their number stays small. */
export async function writeMetrics(directory: Directory, targets: TargetStatus[], answers: Answers) {
  const registry = new Registry();
  const described = (name: string, help: string, label?: string) => ({
    name: `moonfeed_${name}`,
    help,
    labelNames: label ? [label] : [],
    registers: [registry],
  });
  const gauge = (name: string, help: string, label?: string) => new Gauge(described(name, help, label));

  const sources = gauge("sources", "Sources, by their health.", "health");
  for (const [health, count] of Object.entries(directory.counts)) sources.set({ health }, count);
  gauge("items", "Items that are stored.").set(directory.itemCount);
  gauge("last_success_timestamp_seconds", "When any check last succeeded.").set(directory.lastSuccessAt / 1000);

  const pending = gauge("deliveries_pending", "Changes that wait for a target.", "target");
  const setAside = gauge("deliveries_set_aside", "Changes that a target has refused.", "target");
  const failing = gauge("target_failing", "1 if a target has failed to take a change that it is still owed.", "target");
  for (const target of targets) {
    pending.set({ target: target.name }, target.pending);
    setAside.set({ target: target.name }, target.setAside);
    failing.set({ target: target.name }, Number(target.error !== null));
  }

  const requests = new Counter(described("http_requests_total", "Requests that were answered.", "status"));
  const time = new Counter(described("http_request_seconds_total", "Time that they took.", "status"));
  for (const [status, { count, seconds }] of answers) {
    requests.inc({ status }, count);
    time.inc({ status }, seconds);
  }
  gauge("resident_memory_bytes", "Memory that the process holds.").set(process.memoryUsage.rss());
  return { text: await registry.metrics(), mediaType: registry.contentType };
}
