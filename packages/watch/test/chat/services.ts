// Stand-ins for chat services on loopback. Each refuses what its service's documentation forbids, and works out what a
// reader would see. Lengths are in UTF-16 units, the strictest reading of "characters".
import { buffer } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { listen } from "../../../../testing/loopback.ts";

class Refusal extends Error {}

function demand(isRight, reason) {
  if (!isRight) throw new Refusal(reason);
}

const fits = (text, max) => typeof text === "string" && text.trim() !== "" && text.length <= max && text.isWellFormed();

function jsonOf({ headers, body }, reason) {
  demand(/^application\/json\b/.test(headers["content-type"]), reason);
  try {
    return JSON.parse(body);
  } catch {
    throw new Refusal(reason);
  }
}

/**
 * Serves until the test ends. `messages` has what was accepted, `refused` the reasons for each 400, and `requests`
 * everything. Each `{ status, headers?, body? }` that is pushed on `answers` is given once, in place of the service's own.
 */
async function start(path, { read, accept, refuse }) {
  const service = { url: "", messages: [], refused: [], requests: [], answers: [] };
  function answer(request) {
    if (request.method !== "POST" || request.url.split("?")[0] !== path) return { status: 404 };
    try {
      service.messages.push(read(request));
      return accept;
    } catch (error) {
      const reason = error instanceof Refusal ? error.message : `Malformed: ${error}`;
      service.refused.push(reason);
      return { status: 400, body: refuse(reason) };
    }
  }
  const origin = await listen(async (incoming, response) => {
    const bytes = await buffer(incoming);
    const request = { method: incoming.method, url: incoming.url, headers: incoming.headers, bytes, body: `${bytes}` };
    service.requests.push(request);
    const { status, headers, body } = service.answers.shift() ?? answer(request);
    response.writeHead(status, headers).end(body);
  });
  service.url = origin + path;
  return service;
}

/** A Slack incoming webhook. A message is `{ title, summary, source, link, markup }`: `markup` lists what would act. */
export const startSlack = () =>
  start("/services/T0001/B0002/slackSecretPath", {
    read: readSlack,
    accept: { status: 200, body: "ok" },
    refuse: (reason) => reason,
  });

function readSlack(request) {
  const { text, mrkdwn, blocks = [], link_names, parse } = jsonOf(request, "invalid_payload");
  demand(text || blocks.length > 0, "no_text");
  demand(text === undefined || fits(text, 40_000), "msg_too_long");
  demand(blocks.length <= 50, "invalid_blocks");
  const message = { title: "", summary: "", source: "", link: null, markup: [] };
  function show(written, isMrkdwn, findsNames) {
    const rest = written.replace(/<(https?:[^<>|\s]+)>/g, (_, url) => {
      message.link = url.replaceAll("&amp;", "&");
      return "";
    });
    message.markup.push(...(rest.match(/[<>]|&(?!amp;|lt;|gt;)/g) ?? []));
    if (isMrkdwn) message.markup.push(...(rest.match(/[*_~`]/g) ?? []));
    if (findsNames) message.markup.push(...(rest.match(/[@#]\w+/g) ?? []));
    return rest.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
  }
  function showObject(object, max, types = ["plain_text", "mrkdwn"]) {
    demand(types.includes(object?.type) && fits(object.text, max), "invalid_blocks");
    const isMrkdwn = object.type === "mrkdwn";
    demand(!((isMrkdwn ? "emoji" : "verbatim") in object), "invalid_blocks");
    return show(object.text, isMrkdwn, isMrkdwn && !object.verbatim);
  }
  show(text ?? "", mrkdwn !== false, link_names || parse === "full");
  for (const block of blocks) {
    if (block.type === "header") message.title = showObject(block.text, 150, ["plain_text"]);
    else if (block.type === "section") message.summary = showObject(block.text, 3000);
    else {
      demand(block.type === "context" && block.elements.length > 0 && block.elements.length <= 10, "invalid_blocks");
      message.source = block.elements.map((element) => showObject(element, 3000)).join("");
    }
  }
  return message;
}

/** A Discord webhook, with messages as {@link startSlack} has them. */
export const startDiscord = () =>
  start("/api/webhooks/1234567890/discordSecretPath", {
    read: readDiscord,
    accept: { status: 204 },
    refuse: (reason) => JSON.stringify({ message: "Invalid Form Body", code: 50035, errors: reason }),
  });

function readDiscord(request) {
  const { content, embeds = [], allowed_mentions } = jsonOf(request, "body");
  demand(content || embeds.length > 0, "empty");
  demand(content === undefined || fits(content, 2000), "content");
  demand(embeds.length <= 10, "embeds");
  let total = 0;
  for (const { title, description, footer, author, url } of embeds) {
    const limits = {
      title: [title, 256],
      description: [description, 4096],
      footer: [footer?.text, 2048],
      author: [author?.name, 256],
    };
    for (const [name, [text, max]] of Object.entries(limits)) {
      demand(text === undefined || fits(text, max), name);
      total += text?.length ?? 0;
    }
    demand(url === undefined || (fits(url, 2048) && /^https?:\/\/[^\s/]+\.[^\s/]+\/\S*$/.test(url)), "url");
  }
  demand(total <= 6000, "size");

  const markup = allowed_mentions?.parse?.length === 0 ? [] : ["mentions are allowed"];
  function show(written = "") {
    const bare = written.replace(/\\[^\w\s]|\\_/g, "x");
    markup.push(...(bare.match(/[\\*_~`|[<@]|\w:\/\/|^\s*(?:[#>+-]|\d+\. )/gm) ?? []));
    return written.replace(/\\([^\w\s]|_)/g, "$1");
  }
  show(content);
  const [{ title, description, footer, url = null } = {}] = embeds;
  return { title: show(title), summary: show(description), source: footer?.text ?? "", link: url, markup };
}

/** An ntfy topic, with messages as {@link startSlack} has them. */
export const startNtfy = () =>
  start("/mytopic", {
    read: readNtfy,
    accept: { status: 200, body: '{"event":"message","topic":"mytopic"}' },
    refuse: (reason) => JSON.stringify({ code: 40000, http: 400, error: `invalid request: ${reason}` }),
  });

function readNtfy({ headers, bytes, body }) {
  const header = (name) =>
    Buffer.from(headers[`x-${name}`] ?? headers[name] ?? "", "latin1")
      .toString()
      .replace(/=\?utf-8\?b\?([^?]*)\?=/gi, (_, base64) => Buffer.from(base64, "base64").toString());
  // Anything else becomes an attachment, which a server without a store for them refuses.
  demand(bytes.length <= 4096 && Buffer.from(body).equals(bytes), "attachments not allowed");
  demand(Buffer.byteLength(header("title")) <= 1024, "title too large");
  const markup = ["actions", "attach", "call", "delay", "email", "markdown", "priority", "tags", "template"].filter(
    header,
  );
  if (/^text\/markdown/.test(headers["content-type"])) markup.push("markdown");
  const link = header("click") || null;
  const lines = body.split("\n");
  if (link && lines.at(-1) === link) lines.pop();
  return { title: header("title"), source: lines.pop(), summary: lines.join("\n"), link, markup };
}

/** A receiver of `json` posts, whose messages are the changes. With a secret, the reference library verifies each. */
export const startReceiver = (secret?: string) =>
  start("/hooks/receiverSecretPath", {
    read: (request) =>
      secret ? new Webhook(secret).verify(request.body, request.headers) : jsonOf(request, "not JSON"),
    accept: { status: 204 },
    refuse: (reason) => reason,
  });

/** The stand-in for each chat format. */
export const CHATS = { slack: startSlack, discord: startDiscord, ntfy: startNtfy };
