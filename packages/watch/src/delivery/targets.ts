import type { TargetDefinition, WatchSettings } from "../config/types.ts";
import { mistake } from "../config/values.ts";
import { digest } from "../digest.ts";
import type { Deliver, WatcherOptions } from "../types.ts";
import { toCommand } from "./exec.ts";
import { displayName } from "./routing.ts";
import type { Target } from "./send.ts";
import { toWebhook } from "./webhook.ts";

/** Where a watcher's changes go, by name, but for its output. Throws if a definition is wrong. */
export function targetsFrom(settings: WatchSettings, { deliver = {} }: WatcherOptions): Target[] {
  const make = (name: string, target: Deliver | TargetDefinition, directory?: string): Target => {
    if (displayName(name) !== name || (!directory && Object.hasOwn(settings.targets ?? {}, name))) {
      throw mistake("deliver", `the name "${name}" is taken`);
    }
    if (typeof target === "function") return { name, address: "", deliver: target };
    if ("exec" in target) {
      return {
        name,
        address: "",
        deliver: toCommand(target.exec, { timeoutMs: settings.scriptTimeoutSeconds * 1000, directory }),
      };
    }
    const post = toWebhook(target.url, { ...target, timeoutMs: settings.requestTimeoutSeconds * 1000 });
    return { name, address: digest(target.url), deliver: post };
  };
  return [
    ...Object.entries(settings.targets ?? {}).map(([name, target]) => make(name, target, settings.directory)),
    ...Object.entries(deliver).map(([name, target]) => make(name, target)),
  ];
}
