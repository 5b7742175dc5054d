import { html } from "hono/html";
import type { Html } from "./layout.ts";

/** The part of a long list that `?page=` asks for, and the links to the parts on either side. */
export function paginate<Entry>(
  all: Entry[],
  size: number,
  asked: string | undefined,
): { shown: Entry[]; pager: Html } {
  const last = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(Math.max(Math.floor(Number(asked)) || 1, 1), last);
  const link = (to: number, rel: string, text: string) =>
    to < 1 || to > last ? html`<span></span>` : html`<a rel="${rel}" href="?page=${to}">${text}</a>`;
  const pager = html`<nav class="pager" aria-label="Pages">${link(page - 1, "prev", "← Previous")}
<span class="quiet small">Page ${page} of ${last}</span>${link(page + 1, "next", "Next →")}</nav>`;
  return { shown: all.slice((page - 1) * size, page * size), pager: last > 1 ? pager : html`` };
}
