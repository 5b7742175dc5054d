import { html } from "hono/html";
import { type Page, TOKEN_HELP } from "./layout.ts";

/** Says what is wrong with a request, and leads back. */
export function errorPage(status: number, message: string): Page {
  const title = status === 404 ? "Not found" : status === 403 ? "Not allowed" : "Something went wrong";
  const body = html`<h1>${title}</h1><p>${message}</p>
${status !== 403 && html`<p class="actions"><a class="button" href="/">Back to the sources</a><a class="button" href="/read">All items</a></p>`}`;
  return { title, kind: "notice", body };
}

/** Asks for the token, and then leads to `path`. */
export function signInPage(path: string, wasWrong: boolean): Page {
  const body = html`<h1>Sign in</h1>
<p>Enter the token that this server was started with, in <code>--token</code> or <code>MOONFEED_TOKEN</code>.</p>
${wasWrong && html`<p class="note bad" role="alert">That is not the token. Try again.</p>`}
<form class="find" method="post" action="${path}">
<input type="password" name="token" aria-label="Token" placeholder="Token" autocomplete="current-password" required autofocus>
<button class="button">Sign in</button>
</form>
<p class="quiet small">${TOKEN_HELP}</p>`;
  return { title: "Sign in", kind: "notice", body };
}
