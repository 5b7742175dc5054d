import { createHash } from "node:crypto";
import type { Context } from "hono";
import { html, raw } from "hono/html";
import { FORMATS, feedPath, readingPath } from "../paths.ts";
import { STYLE } from "./style.ts";

/** Markup in which every value that was put in has been escaped. */
export type Html = ReturnType<typeof html>;

/** One of the server's pages. */
export interface Page {
  title: string;
  /** The source that it is about, or `null` for all. */
  label: string | null;
  kind: "status" | "reading";
  body: Html;
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath fill='%236672e0' d='M9 1a7 7 0 1 1-8 8 6 6 0 0 0 8-8'/%3E%3C/svg%3E";

/** Answers with a page. No script runs in any, and only the reading view loads anything: its items' images and media. */
export function sendPage(context: Context, { title, label, kind, body }: Page): Response | Promise<Response> {
  const style = `style-src 'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`;
  const media = kind === "reading" ? "img-src http: https: data:; media-src http: https:" : "img-src data:";
  const policy = `default-src 'none'; ${style}; ${media}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
  context.header("Content-Security-Policy", policy);
  const alternates = Object.entries(FORMATS).map(
    ([format, { mediaType }]) => html`<link rel="alternate" type="${mediaType}" href="${feedPath(label, format)}">`,
  );
  const tab = (path: string, name: string) =>
    html`<a href="${path}"${context.req.path === path && raw(' aria-current="page"')}>${name}</a>`;
  return context.html(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · MoonFeed</title>
<link rel="icon" href="${ICON}">
${alternates}
<style>${raw(STYLE)}</style>
</head>
<body>
<header class="bar"><nav class="top" aria-label="Main">
<a class="brand" href="/">MoonFeed</a>${tab("/", "Sources")}${tab(readingPath(null), "All items")}
</nav></header>
<main${kind === "reading" && raw(' class="narrow"')}>${body}</main>
</body>
</html>
`);
}

/** Links to a feed in each format, and to anything else that is given. */
export function formatLinks(label: string | null, more?: Html): Html {
  const links = Object.entries(FORMATS).map(
    ([format, { name }]) => html`<a href="${feedPath(label, format)}">${name}</a>`,
  );
  return html`<div class="formats">${links}${more}</div>`;
}
