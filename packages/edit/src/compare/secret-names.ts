/** What a secret is called, in a URL, a header, a cookie, a setting or a flag. */
const SECRET =
  "token|key|secret|auth(?:orization)?|jwt|pw(?:d|\\b)|pass(?:key|wd|word|code)?|sig(?:nature|\\b)|hmac|credentials?";
/** Whose secret it is, as in `api_key` or `X-Amz-Security-Token`. */
const OWNER =
  "api|app|access|auth|oauth|bearer|client|feed|rss|atom|user|private|secret|security|session|member|subscriber|subscription|license|personal|plex|id";

// Made on first use, so that a bundle which only reads feeds can drop them.
let wholeName: RegExp | undefined;
let partOfName: RegExp | undefined;

/** Whether a query parameter is a secret. Its whole name must say so, since `sort_key` and the like choose a page. */
export function isSecretName(name: string): boolean {
  wholeName ??= new RegExp(`^(?:x[-_](?:amz[-_]|goog[-_])?)?(?:(?:${OWNER})[-_]?)*(?:${SECRET})$`, "i");
  return wholeName.test(name);
}

/** Whether a header, cookie, setting or flag is a secret. Any part of its name may say so, or name a session. */
export function hasSecretWord(name: string): boolean {
  partOfName ??= new RegExp(`(?!author\\b|keyword|keyboard)(?:${SECRET}|sess|sid\\b)`, "i");
  return partOfName.test(name);
}
