import type { FeedItem } from "@moonfeed/model";
import { html } from "hono/html";
import type { Html } from "./layout.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** A near time as its distance from now, which is right in any reader's zone; a far one as its day in UTC. */
export function timeOf(milliseconds: number, now: number): Html {
  const date = new Date(milliseconds);
  // An interval can be set so long that its end is past every date.
  if (Number.isNaN(date.getTime())) return html`never`;
  return html`<time datetime="${date.toISOString()}" title="${date.toUTCString()}">${inWords(date, now)}</time>`;
}

/** An item's date, if it has one. */
export function dateOf({ publishedAt, updatedAt }: FeedItem, now: number): Html | null {
  const date = publishedAt ?? updatedAt;
  return date && timeOf(date.unixSeconds * 1000, now);
}

/** A length of time as a player shows it, such as `1:02:03`. */
export function duration(seconds: number): string {
  const whole = Math.round(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

function inWords(date: Date, now: number): string {
  const isPast = date.getTime() <= now;
  const distance = Math.abs(date.getTime() - now);
  if (distance >= 7 * DAY) return `${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
  if (distance < MINUTE) return isPast ? "just now" : "in under 1 min";
  const [unit, name] = distance < 1.5 * HOUR ? [MINUTE, "min"] : distance < 2 * DAY ? [HOUR, "h"] : [DAY, "days"];
  const amount = `${Math.round(distance / unit)} ${name}`;
  return isPast ? `${amount} ago` : `in ${amount}`;
}
