/** Parses an http or https URL; `null` for anything else. */
export function parseWebUrl(text: string | URL, base?: URL): URL | null {
  const url = URL.parse(text, base);
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : null;
}

/** Whether a URL is an absolute http or https one. */
export function isWebUrl(url: string | null): url is string {
  return url !== null && /^https?:\/\/\S/i.test(url);
}
