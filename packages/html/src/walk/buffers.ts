// The three buffers of a walk: its input, the safe HTML and the plain text, all in UTF-8. They are constants, and keep
// their first memory unless a text outgrows it. V8 then knows its address and length, and loops run twice as fast.

import { checkTextLength, decodeUtf8, encodeInto, trimmedEnd, trimmedStart } from "@moonfeed/xmlmini/internal";

/** Memory that is never touched costs nothing. */
const USUAL_CAPACITY = 1024 * 1024;
/** Words are read and written up to this far past an end. */
const SLACK = 32;
/** Up to this length, a loop has copied ASCII before the encoder would have started. */
const SHORT_TEXT = 24;

class ByteBuffer {
  // Declared without initializers: a field that is set twice is no constant.
  declare memory: ArrayBuffer;
  declare bytes: Uint8Array;
  declare words: DataView;
  declare length: number;

  constructor() {
    this.use(new ArrayBuffer(USUAL_CAPACITY));
    this.length = 0;
  }

  use(memory: ArrayBuffer): void {
    this.memory = memory;
    this.bytes = new Uint8Array(memory);
    this.words = new DataView(memory);
  }

  /** A part, without copying. */
  part(start: number, end: number): Uint8Array {
    return new Uint8Array(this.memory, start, end - start);
  }

  /** A part as a string. */
  text(start: number, end: number): string {
    return start < end ? decodeUtf8(this.part(start, end)) : "";
  }

  /** All of it as a string, trimmed. */
  trimmedText(): string {
    const start = trimmedStart(this.bytes, 0, this.length);
    return this.text(start, trimmedEnd(this.bytes, start, this.length));
  }

  /** Makes room for this many more bytes, and then for all of the input: what is copied from that needs no check. */
  reserve(count: number): void {
    const capacity = this.length + count + (this === input ? 0 : input.length) + SLACK;
    if (capacity <= this.bytes.length) return;
    checkTextLength(this.length);
    const held = this.part(0, this.length);
    this.use(new ArrayBuffer(capacity + (this.length >> 1)));
    this.bytes.set(held);
  }

  /** Appends a text. */
  add(text: string): void {
    const { length } = text;
    this.reserve(length + (length >> 5) + 4);
    let read = 0;
    if (length <= SHORT_TEXT) {
      for (; read < length && text.charCodeAt(read) < 0x80; read++) this.bytes[this.length++] = text.charCodeAt(read);
    }
    // Most text is nearly all ASCII. The rest of any other gets all the room that it can need.
    for (let room = length - read + (length >> 5) + 4; read < length; room = 3 * (length - read)) {
      this.reserve(room);
      const done = encodeInto(text.slice(read), this.part(this.length, this.length + room));
      read += done.read;
      this.length += done.written;
    }
  }
}

/** The HTML that is being read. It has no controls but white space, and zeros follow it, so loops need no other bound. */
export const input = /* @__PURE__ */ new ByteBuffer();
export const safeHtml = /* @__PURE__ */ new ByteBuffer();
export const plainText = /* @__PURE__ */ new ByteBuffer();

const walks = { open: 0 };

/** Runs `read` with `html` as the input, and the other buffers empty. Memory that it adds to them is given back. */
export function withInput<Result>(html: string | Uint8Array, read: (html: Uint8Array) => Result): Result {
  // An app's `rewriteUrl` may start a walk inside another.
  if (walks.open > 0) return withOwnMemory(html, read);
  const inputMemory = input.memory;
  const htmlMemory = safeHtml.memory;
  const textMemory = plainText.memory;
  walks.open++;
  try {
    return read(load(html));
  } finally {
    walks.open--;
    if (input.memory !== inputMemory) input.use(inputMemory);
    if (safeHtml.memory !== htmlMemory) safeHtml.use(htmlMemory);
    if (plainText.memory !== textMemory) plainText.use(textMemory);
  }
}

function withOwnMemory<Result>(html: string | Uint8Array, read: (html: Uint8Array) => Result): Result {
  const outer = [input, safeHtml, plainText].map((buffer) => [buffer, buffer.memory, buffer.length] as const);
  for (const [buffer] of outer) buffer.use(new ArrayBuffer(SLACK));
  try {
    return read(load(html));
  } finally {
    for (const [buffer, memory, length] of outer) {
      buffer.use(memory);
      buffer.length = length;
    }
  }
}

function load(html: string | Uint8Array): Uint8Array {
  input.length = safeHtml.length = plainText.length = 0;
  if (typeof html === "string") input.add(html);
  else {
    input.reserve(html.length);
    input.bytes.set(html);
    input.length = html.length;
  }
  input.words.setFloat64(input.length, 0);
  safeHtml.reserve(0);
  return input.part(0, input.length);
}
