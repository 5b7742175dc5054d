import { hash } from "node:crypto";
import { isWebUrl } from "@moonfeed/core/internal";
import type { Context } from "hono";
import { html, raw } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { FORMATS, feedPath, type Selection, SIGN_OUT_PATH } from "../paths.ts";
import { STYLE } from "./style.ts";

/** Markup in which every value that was put in has been escaped. */
export type Html = ReturnType<typeof html>;

/** One of the server's pages. */
export interface Page {
  title: string;
  kind: "sources" | "items" | "item" | "notice";
  /** The items that it is about, whose feed a reader can discover from it. */
  feed?: Selection;
  body: Html;
}

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath fill='%236672e0' d='M9 1a7 7 0 1 1-8 8 6 6 0 0 0 8-8'/%3E%3C/svg%3E";
const STYLE_HASH = hash("sha256", STYLE, "base64");

/** How to give a feed reader the token. The token itself is in no page. */
export const TOKEN_HELP = html`A feed reader needs the token too. Give it as the password, with any user name, or add
<code>?token=TOKEN</code> to the feed's address (<code>&amp;token=TOKEN</code> for a search).`;

/** Answers with a page. No script runs in any, and only an item's page loads anything: its images and media. */
export function sendPage(
  context: Context,
  { title, kind, feed, body }: Page,
  status: ContentfulStatusCode = 200,
): Response | Promise<Response> {
  const media = kind === "item" ? "img-src http: https: data:; media-src http: https:" : "img-src data:";
  context.header(
    "Content-Security-Policy",
    `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; ${media}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'`,
  );
  const alternates = Object.entries(FORMATS).map(
    ([format, { mediaType }]) =>
      feed && html`<link rel="alternate" type="${mediaType}" href="${feedPath(feed, format)}">`,
  );
  const tab = (path: string, name: string) =>
    html`<a href="${path}"${context.req.path === path && raw(' aria-current="page"')}>${name}</a>`;
  const isSignedIn = context.get("isSignedIn");
  // After a sign-out, the Back button would show the browser's copy.
  if (isSignedIn) context.header("Cache-Control", "no-store");
  const tabs = html`${tab("/", "Sources")}${tab("/read", "Items")}
${isSignedIn && html`<form method="post" action="${SIGN_OUT_PATH}"><button>Sign out</button></form>`}`;
  const page = html`<!doctype html>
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
<header class="bar"><nav class="top" aria-label="Main"><a class="brand" href="/">MoonFeed</a>${status !== 401 && tabs}</nav></header>
<main class="${kind}-page">${body}
${isSignedIn && (kind === "sources" || kind === "items") && html`<p class="help quiet small">${TOKEN_HELP}</p>`}
</main>
</body>
</html>
`;
  return context.html(page, status);
}

/** Links to a feed in each format, and to anything else that is given. */
export function formatLinks(feed: Selection, more?: Html | null): Html {
  const links = Object.entries(FORMATS).map(
    ([format, { name }]) => html`<a href="${feedPath(feed, format)}">${name}</a>`,
  );
  return html`<div class="formats">${links}${more}</div>`;
}

/** A link to another site, if the address is a web address. */
export function outerLink(url: string | null, text: string): Html | null {
  return isWebUrl(url) ? html`<a href="${url}" rel="noreferrer">${text}</a>` : null;
}

/** The parts that are there, with dots between them. */
export function dotted(...parts: (Html | string | null | undefined | false)[]): Html[] {
  return parts.filter(Boolean).map((part, index) => html`${index > 0 && " · "}${part}`);
}
