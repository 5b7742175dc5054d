import { isSecretName } from "./secret-names.ts";

/** What signed links, sessions and campaigns add: CloudFront, S3, Google, Azure, Akamai, Patreon, PHP and Java. */
const VOLATILE_NAME =
  /^(?:utm_\w*|x-(?:amz|goog)-[\w-]+|exp|expires?(?:[-_]?at)?|expiry|expiration|policy|key-pair-id|(?:aws|google)access(?:key)?id|sk?[et]|hdn(?:ts|ea)|__token__|token-(?:time|hash)|sid|(?:php|j)?sess(?:ion)?(?:[-_]?id)?|fbclid|gclid|mc_[ce]id)$/i;
const WEB_URL = /https?:\/\/(?:www\.)?([^\s"<>/?#]*)([^\s"<>?#]*)(?:\?((?:&#0*38;|[!$-;=?-~])*))?/gi;
/** Some download addresses name their file in `key`. */
const NAMES_FILE = /\.[a-z]\w{1,3}$/i;

/** A text whose URLs are all `https`, without `www`, a final slash and the parameters that change while the page does not. */
export function withComparableUrls(text: string): string {
  return text.replace(WEB_URL, (_url, host: string, path: string, query?: string) => {
    const kept = query?.split(/&(?:amp;|#0*38;)?/).filter(isLasting) ?? [];
    const place = host.toLowerCase() + path.replace(/;jsessionid=[^;/]*|\/$/gi, "");
    return `https://${place}${kept.length > 0 ? "?" : ""}${kept.join("&")}`;
  });
}

function isLasting(parameter: string): boolean {
  const [name = ""] = parameter.split("=", 1);
  return parameter !== "" && !VOLATILE_NAME.test(name) && (!isSecretName(name) || NAMES_FILE.test(parameter));
}
