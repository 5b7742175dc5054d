import type { NamespaceWriter } from "@moonfeed/core";
import { feedHistoryWriter } from "./atom/writer.ts";

/** The namespaces that both RSS and Atom feeds are written with. */
export function builtInWriters(): NamespaceWriter[] {
  return [feedHistoryWriter];
}
