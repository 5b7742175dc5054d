import { FeedError } from "@moonfeed/model";
import ipaddr from "ipaddr.js";
import { isAddress } from "../address.ts";

/** The proxy for each scheme; `null` for none. */
export interface Proxies {
  http: URL | null;
  https: URL | null;
}

/** The proxies that the environment names at this moment; `null` if there are none. */
export function currentProxies(): Proxies | null {
  const { env } = process;
  const http = proxyUrl("HTTP_PROXY", env.http_proxy || env.HTTP_PROXY);
  const https = proxyUrl("HTTPS_PROXY", env.https_proxy || env.HTTPS_PROXY) ?? http;
  return https && { http, https };
}

/** The proxy for a URL; `null` if it is reached directly. */
export function proxyFor(url: URL, proxies: Proxies): URL | null {
  const exempt = (process.env.no_proxy ?? process.env.NO_PROXY ?? "").toLowerCase().match(/[^,\s]+/g);
  if (exempt?.some((entry) => covers(entry, url))) return null;
  return url.protocol === "https:" ? proxies.https : proxies.http;
}

/** A URL's host and port as a socket takes them. */
export function endpointOf({ hostname, port, protocol }: URL): { host: string; port: number } {
  const usualPort = protocol === "https:" ? 443 : protocol === "http:" ? 80 : 1080;
  return { host: hostname[0] === "[" ? hostname.slice(1, -1) : hostname, port: port ? Number(port) : usualPort };
}

/** A bare `host:port` is an HTTP proxy, as it is to curl. */
function proxyUrl(name: string, value: string | undefined): URL | null {
  if (!value) return null;
  const url = URL.parse(value.includes("://") ? value : `http://${value}`);
  if (url && /^(?:https?|socks5):$/.test(url.protocol)) return url;
  throw new FeedError("InvalidOption", `The variable ${name} must be the URL of a proxy, such as http://proxy:3128`);
}

/** As in curl, an address or a range in `NO_PROXY` covers an address that is written in the URL, and never a name. */
function covers(entry: string, url: URL): boolean {
  const { host, port } = endpointOf(url);
  // Without brackets, the end of an IPv6 address is no port.
  const [, written = entry, onlyPort] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
  if (onlyPort && Number(onlyPort) !== port) return false;
  if (written === "*") return true;
  if (isAddress(url.hostname)) return isInRange(host, written.replace(/[[\]]/g, ""));
  return `.${host.replace(/\.$/, "")}`.endsWith(`.${written.replace(/^\*?\.|\.$/g, "")}`);
}

function isInRange(host: string, range: string): boolean {
  const cidr = range.includes("/") ? range : `${range}/${range.includes(":") ? 128 : 32}`;
  if (!ipaddr.isValidCIDR(cidr)) return false;
  const address = ipaddr.parse(host);
  const [network, bits] = ipaddr.parseCIDR(cidr);
  return address.kind() === network.kind() && address.match(network, bits);
}
