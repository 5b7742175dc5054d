import { html } from "hono/html";
import type { Html } from "./layout.ts";

/** A link to the next part of a list, in one direction. It has no path at the list's end. */
type Step = [text: string, path: string | null];

/** The links under a part of a long list. */
export function pager(previous: Step, middle: string, next: Step): Html | null {
  const link = (rel: string, [text, path]: Step) =>
    path === null ? html`<span></span>` : html`<a class="button" rel="${rel}" href="${path}">${text}</a>`;
  if (previous[1] === null && next[1] === null) return null;
  return html`<nav class="pager" aria-label="Pages">${link("prev", previous)}<span class="quiet small">${middle}</span>${link("next", next)}</nav>`;
}
