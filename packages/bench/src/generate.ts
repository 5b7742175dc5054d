const HEAD =
  '<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0"><channel><title>Generated</title>' +
  "<link>https://example.org/</link><description>A generated feed</description>\n";
const TAIL = "</channel></rss>\n";
const PARAGRAPH =
  "<p>The café’s notes for today run to <em>several</em> lines of ordinary prose, as an article’s do, with " +
  '<a href="/notes/earlier">a link to an earlier one</a> &amp; little other markup between one sentence and the ' +
  "next. A second sentence follows the first, and brings the paragraph to a usual length.</p>\n";
const SERIAL = "#########";

/** A valid RSS feed of this many items of this size, each with its own id. It is made as it is read. */
export function* generateFeed(items: number, itemBytes: number): Generator<Uint8Array> {
  const template = itemTemplate(itemBytes);
  const serials = [template.indexOf(SERIAL), template.lastIndexOf(SERIAL)];
  yield Buffer.from(HEAD);
  for (let index = 0; index < items; index++) {
    // Copying and stamping bytes costs next to nothing beside reading them.
    const item = Buffer.from(template);
    for (const offset of serials) item.write(String(index).padStart(SERIAL.length, "0"), offset, "latin1");
    yield item;
  }
  yield Buffer.from(TAIL);
}

/** The same feed in one piece, made with little memory to spare so that the peak is the reader's. */
export function generateBytes(items: number, itemBytes: number): Uint8Array {
  const bytes = Buffer.alloc(HEAD.length + items * itemBytes + TAIL.length);
  let size = 0;
  for (const piece of generateFeed(items, itemBytes)) {
    bytes.set(piece, size);
    size += piece.length;
  }
  return bytes;
}

/** The same bytes as a stream of chunks of one size, cut wherever they fall. */
export async function* inChunks(pieces: Iterable<Uint8Array>, chunkBytes: number): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] = [];
  let size = 0;
  for (const piece of pieces) {
    held.push(piece);
    size += piece.length;
    if (size < chunkBytes) continue;
    const joined = held.length === 1 ? piece : Buffer.concat(held);
    let start = 0;
    for (; start + chunkBytes <= size; start += chunkBytes) yield joined.subarray(start, start + chunkBytes);
    held = [joined.subarray(start)];
    size -= start;
  }
  if (size > 0) yield Buffer.concat(held);
}

function itemTemplate(bytes: number): Buffer {
  const opening =
    `<item><title>A generated item</title><link>https://example.org/items/${SERIAL}</link>` +
    `<guid isPermaLink="false">item-${SERIAL}</guid><pubDate>Mon, 01 Jan 2024 12:00:00 GMT</pubDate>` +
    "<category>Notes</category><description><![CDATA[";
  const closing = "]]></description></item>\n";
  const room = bytes - opening.length - closing.length;
  const paragraphBytes = Buffer.byteLength(PARAGRAPH);
  const body = PARAGRAPH.repeat(Math.floor(room / paragraphBytes)) + "x".repeat(room % paragraphBytes);
  return Buffer.from(opening + body + closing);
}
