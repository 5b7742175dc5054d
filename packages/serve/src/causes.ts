import type { Fault } from "@moonfeed/watch/internal";

/** Why something failed, in a person's words. */
export interface Cause {
  what: string;
  /** What the server's owner can do about it. What is to be typed stands in backticks. */
  remedy: string;
}

/** A pattern for a fault's code and message, what has happened, and what to do. The first that matches counts. */
type Row = [pattern: RegExp, what: string, remedy: string];

const TRIED_AGAIN = "It is tried again by itself.";
const CHECK_ADDRESS = "Check the address for a typing mistake.";
const TELL_OWNER = "Only the site's owner can mend that.";
const OPEN_IT = "Open the address in a browser to see what it gives.";
const CHECK_PROXY = "Check the proxy that `HTTPS_PROXY` or `HTTP_PROXY` names.";
const SEE_STATUS = "The server's log and `/status.json` say why.";
const TRY_SCRAPE = "Run `moonfeed scrape` with its label to see why.";

/** Faults on the way to a site, which sources and webhooks share. The words are Node's and OpenSSL's. */
const CONNECTION: Row[] = [
  [/^Network .*ENOTFOUND/, "No site with this name was found.", `${CHECK_ADDRESS} The site may also have closed.`],
  [
    /^Network .*(?:EAI_|getaddrinfo)/,
    "The site's name could not be looked up.",
    "Check this machine's network and DNS.",
  ],
  [
    /^Network .*(?:has expired|not yet valid)/,
    "The site's security certificate has expired, or is not valid yet.",
    `${TELL_OWNER} Check this machine's clock too.`,
  ],
  [
    /^Network .*altnames/,
    "The site's security certificate is for another name.",
    "Use the address that the site gives for itself, or tell its owner.",
  ],
  [
    /^Network .*(?:certificate|CERT_)/,
    "The site's security certificate is not from an authority that this machine trusts.",
    "If the site or a proxy on the way is yours, set `NODE_EXTRA_CA_CERTS` to its authority's certificate file.",
  ],
  [/^(?:Network .*\bproxy\b|HttpStatus .*HTTP 407)/, "The proxy did not pass the request on.", CHECK_PROXY],
  [/^InvalidOption .*URL of a proxy/, "The proxy's address is not a web address.", CHECK_PROXY],
  [
    /^Network .*(?:EPROTO|SSL|TLS)/,
    "No secure connection to the site could be made.",
    "Check the address: it may need http:// in place of https://, or another port.",
  ],
  [/^Network .*ECONNREFUSED/, "The site refused the connection.", `It may be down. ${TRIED_AGAIN} Check the port too.`],
  [
    /^Network .*(?:UNREACH|ETIMEDOUT)/,
    "The site could not be reached.",
    `${TRIED_AGAIN} Check this machine's network.`,
  ],
  [
    /^Network .*Parse Error/,
    "What answers at this address is not a working web server.",
    "Check the address and its port.",
  ],
  [
    /^Network .*runtime cannot/,
    "The answer is packed in a way that this Node cannot read.",
    "Use Node 22.15 or later.",
  ],
  [/^Network .*compressed/, "The site's answer is damaged.", TRIED_AGAIN],
  [/^Network /, "The connection broke before the whole answer came.", TRIED_AGAIN],
  [
    /^Timeout .*timeoutMs/,
    "The site took too long to answer.",
    "If it is always slow, raise `request-timeout` in moonfeed.json.",
  ],
  [/^HttpStatus .*HTTP 429/, "The site asks for fewer requests (429).", "It is tried again after a pause."],
  [/^HttpStatus .*HTTP 408/, "The site gave up waiting for the request (408).", TRIED_AGAIN],
  [/^HttpStatus .*HTTP (5\d\d)/, "The site has a fault of its own ($1).", TRIED_AGAIN],
];

const OF_SOURCES: Row[] = [
  ...CONNECTION,
  [
    /^HttpStatus .*do not follow a redirect/,
    "The address leads to another site, which was not given your password.",
    "If you trust that site, use its address.",
  ],
  [
    /^HttpStatus .*HTTP 401/,
    "The site asks for a password or token (401).",
    "Put a valid one in the source's address or headers.",
  ],
  [
    /^HttpStatus .*HTTP 403/,
    "The site refuses to give this out (403).",
    "If the address has a token, renew it. Otherwise the site may be blocking programs.",
  ],
  [/^HttpStatus .*HTTP 404/, "There is nothing at this address (404).", "Look on the site for its new address."],
  [
    /^HttpStatus .*HTTP 410/,
    "The site says that this is gone for good (410).",
    "Remove the source, or give it a new address.",
  ],
  [/^HttpStatus .*HTTP ([23]\d\d)/, "The site's answer is incomplete, or leads nowhere ($1).", OPEN_IT],
  [/^HttpStatus .*HTTP (\d+)/, "The site turned the request down ($1).", OPEN_IT],
  [
    /^BlockedAddress /,
    "The address is on a private network, or leads into one.",
    "If you trust it, put that address in feeds.json, or pass `--allow-private` with its list.",
  ],
  [/^TooManyRedirects /, "The address redirects again and again.", TELL_OWNER],
  [/^InvalidUrl /, "The address is not a web address, or leads to one that is not.", CHECK_ADDRESS],
  [/^Timeout /, "The script took too long.", "Raise `script-timeout` in moonfeed.json."],
  [/^LimitExceeded .*parse-memory/, "It is too large to read.", "Raise `parse-memory` in moonfeed.json."],
  [/^TooLarge The extractor/, "The source's script printed too much.", "Have it print only the newest items."],
  [/^LimitExceeded .*nested/, "Its parts are nested too deep to read.", TELL_OWNER],
  [/^(?:TooLarge|LimitExceeded) /, "It is too large to read.", "Look on the site for a shorter feed."],
  [/^EmptyInput /, "The site's answer was empty.", TRIED_AGAIN],
  [
    /^UnknownFormat /,
    "This address gives something that is not a feed, such as a web page.",
    "Run `moonfeed discover` with the address to find the site's feeds.",
  ],
  [
    /^NoItems /,
    "Nothing on the page matches the selectors. The page may have changed.",
    "Run `moonfeed suggest` with the address to get new ones.",
  ],
  [/^ScriptFailed /, "The source's script failed.", TRY_SCRAPE],
  [/^InvalidOutput /, "The source's script did not print a list of items.", TRY_SCRAPE],
  [/^Invalid(?:Config|Option) /, "There is a mistake in the source's settings.", TRY_SCRAPE],
  [
    /^InvalidEncoding /,
    "The site's text is in an encoding that cannot be read.",
    "Set the source's `encoding`, or tell the site's owner.",
  ],
  [/^(?:Malformed|Invalid|Missing|Unsupported)/, "The site's answer is damaged, or of another kind.", OPEN_IT],
];

const OF_TARGETS: Row[] = [
  ...CONNECTION,
  [
    /^HttpStatus .*HTTP (40[134]|410)/,
    "The webhook is not known, or not allowed ($1).",
    "It may have been deleted. Give the target a new address.",
  ],
  [
    /^HttpStatus .*HTTP (\d+)/,
    "The webhook refused a change ($1).",
    "Check that the target's format is the one that the service takes.",
  ],
  [/^DeliveryFailed .*script-timeout/, "The command took too long.", "Raise `script-timeout` in moonfeed.json."],
  [
    /^DeliveryFailed .*exited with status (\d+)/,
    "The command failed with status $1.",
    "Its output is in the server's log.",
  ],
];

/** Why a source's check failed. */
export function causeOfCheck(fault: Fault): Cause {
  return causeIn(OF_SOURCES, fault) ?? { what: "It could not be read.", remedy: SEE_STATUS };
}

/** A check's warning, with the fault that it ends in put into words. */
export function inWords(warning: string): string {
  return warning.replace(
    /(?<=[.:] )([A-Z][A-Za-z]+): (.*)/s,
    (_, code, message) => causeOfCheck({ code, message }).what,
  );
}

/** Why a target did not take a change. */
export function causeOfDelivery(fault: Fault): Cause {
  return causeIn(OF_TARGETS, fault) ?? { what: "It did not take a change.", remedy: SEE_STATUS };
}

/** Only the table's words and a number come out, so nothing of a site, a script or a webhook's address does. */
function causeIn(rows: Row[], { code, message }: Fault): Cause | undefined {
  // An address may hold any word.
  const text = [code, ...message.split(/\s+/).filter((word) => !/[./]\w/.test(word))].join(" ");
  for (const [pattern, what, remedy] of rows) {
    const match = pattern.exec(text);
    if (match) return { what: what.replace("$1", match[1] ?? ""), remedy };
  }
  return undefined;
}
