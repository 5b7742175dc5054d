import type { SourceSummary } from "@moonfeed/watch/internal";
import { html } from "hono/html";
import { type Cause, causeOfCheck, inWords } from "../causes.ts";
import type { Health } from "../directory.ts";
import type { Html } from "./layout.ts";
import { shorten } from "./text.ts";
import { timeOf } from "./times.ts";

/** What each health is called. */
export const HEALTH_NAMES: Record<Health, string> = {
  failing: "Failing",
  gone: "Gone",
  ok: "Healthy",
  new: "Not checked",
  resting: "Resting",
  disabled: "Disabled",
};

/** A source's health, as a word and a colour. */
export function healthOf({ health }: SourceSummary): Html {
  return html`<span class="health ${health}">${HEALTH_NAMES[health]}</span>`;
}

/** When a source is checked next. */
export function nextCheckOf({ health, nextCheckAt }: SourceSummary, now: number): Html | string {
  if (nextCheckAt === null) return health === "gone" || health === "disabled" ? "never" : "when asked for";
  return nextCheckAt <= now ? "now" : timeOf(nextCheckAt, now);
}

/** Why a source's last check failed, or what it could not do. The public is not told what the owner should do. */
export function troubleOf({ error, failures, warning }: SourceSummary, isPublic: boolean): Html | null {
  if (error) {
    const { what, remedy } = causeOfCheck(error);
    const times = failures > 1 ? ` It has failed ${failures} times in a row.` : "";
    return causeNote({ what: what + times, remedy: isPublic ? "" : remedy });
  }
  if (!warning || isPublic) return null;
  return html`<p class="cause quiet">${shorten(inWords(warning), 400)}</p>`;
}

/** A cause, and what to do about it. */
export function causeNote({ what, remedy }: Cause): Html {
  const parts = remedy.split("`").map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part));
  return html`<p class="cause"><span class="what">${what}</span> <span class="quiet">${parts}</span></p>`;
}
