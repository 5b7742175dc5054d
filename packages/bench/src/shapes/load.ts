import { pathToFileURL } from "node:url";
import type { Shape } from "./shape.ts";

/** The `shapes` that a module exports; by default, our own. */
export async function loadShapes(module: string | undefined): Promise<Record<string, Shape>> {
  return (module === undefined ? await import("./catalog.ts") : await import(pathToFileURL(module).href)).shapes;
}
