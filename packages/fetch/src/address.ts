import { parseWebUrl } from "@moonfeed/core/internal";
import { FeedError } from "@moonfeed/model";
import ipaddr from "ipaddr.js";
import { redactUrl } from "./redact.ts";

/** Names with no dot, and those set aside for local use (RFC 6761, 6762 and 8375) or commonly so used. */
const LOCAL_NAME = /^[^.]*$|\.(?:localhost|localdomain|local|internal|lan|home\.arpa)$/;
/** Azure's host agent has a public number, but is reached only from inside. */
const AZURE_HOST = "168.63.129.16";

/** Whether a host is a local name, or an IP address in any spelling that is not public. Nothing is looked up. */
export function isPrivateHost(host: string): boolean {
  // The URL parser reads decimal, octal, hex and short forms just as a request will.
  const hostname = URL.parse(`http://${/^[^[]*:.*:/.test(host) ? `[${host}]` : host}`)?.hostname;
  if (hostname === undefined) return true;
  if (!isAddress(hostname)) return LOCAL_NAME.test(hostname.replace(/\.+$/, ""));
  return hostname[0] === "["
    ? isPrivateV6(ipaddr.IPv6.parse(hostname.slice(1, -1)))
    : isPrivateV4(hostname.split(".").map(Number));
}

/** Whether the `hostname` of a parsed URL is an IP address. */
export function isAddress(hostname: string): boolean {
  return /^(?:\[|\d+\.\d+\.\d+\.\d+$)/.test(hostname);
}

/** The error for a URL that the guard refuses. */
export function blockedAddress(url: URL): FeedError {
  const rule = "Such an address is fetched only with allowPrivate, or if you typed it and no public host led to it";
  return new FeedError("BlockedAddress", `${redactUrl(url)} is on a private or local network. ${rule}`);
}

/** Parses an http or https URL, and drops its fragment. */
export function webUrl(text: string | URL, base?: URL): URL {
  const url = parseWebUrl(text, base);
  if (url === null) {
    // What is not understood cannot be redacted, so it is not shown.
    const subject = base ? `${redactUrl(base)} redirects to an address that` : "The address";
    throw new FeedError("InvalidUrl", `${subject} is not a valid URL that starts with http:// or https://`);
  }
  if (url.href.includes("#")) url.hash = "";
  return url;
}

/** A URL without its user name and password. */
export function withoutCredentials(url: URL): string {
  return url.origin + url.pathname + url.search;
}

function isPrivateV4(bytes: number[]): boolean {
  return new ipaddr.IPv4(bytes).range() !== "unicast" || bytes.join(".") === AZURE_HOST;
}

/** An address that wraps an IPv4 one is judged by that: on a DNS64 network, most of the web looks so. */
function isPrivateV6(address: ipaddr.IPv6): boolean {
  const range = address.range();
  const bytes = address.toByteArray();
  if (range === "ipv4Mapped" || address.match(ipaddr.IPv6.parseCIDR("64:ff9b::/96")))
    return isPrivateV4(bytes.slice(12));
  if (range === "6to4") return isPrivateV4(bytes.slice(2, 6));
  return range !== "unicast" || !address.match(ipaddr.IPv6.parseCIDR("2000::/3"));
}
