import { FeedError } from "@moonfeed/model";
import { detach } from "../text/detach.ts";
import { intern } from "../text/intern.ts";
import { SLOTS, slotNames } from "./name-table.ts";
import { isName } from "./qualified-name.ts";
import { hasWords, type TextHolder, textOf, wordsOf } from "./texts.ts";
import { namespaceId, type Role, type Vocabulary } from "./vocabulary.ts";

/** All the spellings of one name. There is one for each key in a document, so that matching compares pointers. */
export interface Term {
  key: string;
  role: Role | undefined;
  /** The roles that every tag is asked about. */
  isContainer: boolean;
  isItem: boolean;
  isText: boolean;
  /** The bits that the vocabulary gives its namespace. */
  marks: number;
  /** See {@link bitOf}. */
  bit: number;
  /** The last text of this name was long, so the next is likely to be. */
  wasLong: boolean;
}

/** A prefix's meaning in part of a document. */
interface Binding {
  /** `null` where the prefix is undeclared; `""` for no namespace. */
  uri: string | null;
  /** What the keys of its names start with, such as `dc:`. */
  keyStart: string;
  /** Its namespace is known to the vocabulary, so `keyStart` is the same in every document. */
  isKnown: boolean;
  /** The URI, four bytes to a number. */
  packedUri: Int32Array | null;
}

interface Prefix {
  written: string;
  binding: Binding;
  /** Feeds declare the same namespaces, some on each element. Reusing a binding keeps its names valid. */
  bindings: Binding[];
}

/** A name as written, with its meaning where it stands. */
export interface Name {
  written: string;
  prefix: Prefix;
  binding: Binding;
  term: Term;
  /** As `term.key`, but that the default namespace does not apply to attributes. */
  attributeKey: string;
  /** The prefix that an attribute of this name declares, if it is an `xmlns` one. */
  declares: Prefix | null;
  /** As an attribute, it has no prefix and declares none. */
  isPlainAttribute: boolean;
  /** The last tag that had an attribute of this name, which finds repeats in constant time. */
  lastTag: number;
  /** The last few meanings of its spelling. A name that declares its own prefix has one before that, and one after. */
  meanings: Name[];
}

/** Names are used again for the next document while they are this few, and their namespaces this short in all. */
const MAX_REUSED = 2048;
const MAX_REUSED_LENGTH = 65_536;
const MAX_RECENT = 6;
const idleNames = /* @__PURE__ */ new WeakMap<Vocabulary, Names | null>();

/** One of 30 bits for a key. An element gathers those of its children, which rules out most queries at once. */
export function bitOf(key: string): number {
  const { length } = key;
  return 1 << ((length + 3 * key.charCodeAt(length - 1)) % 30);
}

/** The names of a vocabulary, for one document. To resolve them anew would be much of a small feed's time. */
export function takeNames(vocabulary: Vocabulary, limit: number): Names {
  const idle = idleNames.get(vocabulary);
  // Inherited names are not counted, which would loosen a limit that is not far above their number.
  if (idle?.limit !== limit || limit < 32 * MAX_REUSED) return new Names(vocabulary, limit);
  idleNames.set(vocabulary, null);
  return idle;
}

/** The names of a document: each is checked and resolved once, however often it occurs. */
export class Names {
  readonly limit: number;
  /** Counts the tags that have attributes. */
  tags = 0;
  readonly #vocabulary: Vocabulary | null;
  readonly #terms = new Map<string, Term>();
  readonly #written = new Map<string, Name>();
  readonly #prefixes = new Map<string, Prefix>();
  /** By the slots of the table of names. */
  #slots: (Name | null)[] = [null];
  #ownUri: string | null = null;
  #shadowed: { owner: object | null; prefix: Prefix; binding: Binding }[] = [];
  #length = 0;
  /** How many names earlier documents have left. They do not count towards the limit. */
  #inherited = 0;

  /** Past `limit` different names, it throws `LimitExceeded`. */
  constructor(vocabulary: Vocabulary | null, limit: number) {
    this.#vocabulary = vocabulary;
    this.limit = limit;
  }

  /** Ends the document, and leaves the names for the next. */
  giveBack(): void {
    if (this.#vocabulary === null || this.#written.size > MAX_REUSED || this.#length > MAX_REUSED_LENGTH) return;
    for (const { prefix, binding } of this.#shadowed.reverse()) prefix.binding = binding;
    this.#shadowed = [];
    this.#ownUri = null;
    this.#inherited = this.#written.size;
    idleNames.set(this.#vocabulary, this);
  }

  /** What the name in a slot of the table of names means here. */
  inSlot(slot: number): Name {
    const name = this.#slots[slot];
    const isCurrent = name != null && name.written === slotNames[slot] && name.binding === name.prefix.binding;
    return isCurrent ? name : this.#fillSlot(slot);
  }

  /** What a name means here; `null` if it is no XML name. */
  of(written: string): Name | null {
    const known = this.#written.get(written);
    if (known !== undefined) return this.current(known);
    if (!isName(written)) return null;
    if (this.#written.size - this.#inherited >= this.limit) {
      throw new FeedError("LimitExceeded", `There are more than ${this.limit} different names (limits.elements)`);
    }
    const name = this.#resolve(intern(written), []);
    this.#written.set(name.written, name);
    this.#length += written.length;
    return name;
  }

  /** What a name means under the declarations that are now in force. */
  current(name: Name): Name {
    const { binding } = name.prefix;
    if (name.binding === binding) return name;
    for (const other of name.meanings) if (other.binding === binding) return other;
    return this.#resolve(name.written, name.meanings);
  }

  /** Binds a prefix until `owner` is released, and returns the URI. `isOwn` makes it the format's, whatever it is. */
  declare(prefix: Prefix, value: TextHolder, owner: object, isOwn: boolean): string {
    let binding: Binding | undefined;
    for (let index = 0; index < prefix.bindings.length && binding === undefined; index++) {
      if (hasWords(value, (prefix.bindings[index] as Binding).packedUri)) binding = prefix.bindings[index];
    }
    if (binding === undefined || !binding.isKnown || (isOwn && binding.keyStart !== "")) {
      binding = this.#bind(prefix, binding?.uri ?? null, value, isOwn);
    }
    if (prefix.binding.uri !== binding.uri) {
      if (isOwn) this.#ownUri = binding.uri;
      this.#shadowed.push({ owner, prefix, binding: prefix.binding });
      prefix.binding = binding;
    }
    return binding.uri as string;
  }

  /**
   * Takes an undeclared prefix for the format's own if its element shows that it is: `<x:channel>` right inside the root,
   * or `<rss:item>` inside `<rss>`. Returns what the name means then.
   */
  adoptPrefix(name: Name, root: Name | undefined, isNearRoot: boolean): Name {
    const prefix = name.prefix.written.toLowerCase();
    const role = this.#vocabulary?.roles.get(name.term.key.slice(prefix.length + 1));
    const isOwn = role === "container" ? isNearRoot : role === "item" && prefix === root?.term.key;
    if (!isOwn || name.binding.keyStart === "" || this.#vocabulary?.usualPrefixes.has(prefix)) return name;
    this.#shadowed.unshift({ owner: null, prefix: name.prefix, binding: name.binding });
    name.prefix.binding = { uri: null, keyStart: "", isKnown: false, packedUri: null };
    return this.current(name);
  }

  /** Ends the declarations of the innermost element. */
  release(owner: object): void {
    const shadowed = this.#shadowed;
    while (shadowed.length > 0) {
      const last = shadowed[shadowed.length - 1];
      if (last?.owner !== owner) return;
      last.prefix.binding = last.binding;
      shadowed.pop();
    }
  }

  #bind(prefix: Prefix, knownUri: string | null, value: TextHolder, isOwn: boolean): Binding {
    const words = knownUri === null ? wordsOf(value) : null;
    const uri = knownUri ?? textOf(value);
    const known = this.#knownPrefix(uri);
    const keyStart = isOwn ? "" : this.#keyStart(prefix.written, uri, known);
    const last = prefix.bindings.find((each) => each.uri === uri && each.keyStart === keyStart);
    if (last !== undefined) {
      last.packedUri ??= words;
      return last;
    }
    this.#length += uri.length;
    const isKnown = known !== undefined && (known === "" || !isOwn);
    return remember(prefix.bindings, {
      uri: detach(uri),
      keyStart: intern(keyStart),
      isKnown,
      packedUri: words ?? wordsOf(value),
    });
  }

  #fillSlot(slot: number): Name {
    if (this.#slots.length < SLOTS) this.#slots = new Array<Name | null>(SLOTS).fill(null);
    const last = this.#slots[slot];
    const written = slotNames[slot] as string;
    const name = last?.written === written ? this.current(last) : (this.of(written) as Name);
    this.#slots[slot] = name;
    return name;
  }

  #resolve(written: string, meanings: Name[]): Name {
    const colon = written.indexOf(":");
    const prefix = this.#prefix(colon < 0 ? "" : written.slice(0, colon));
    const { binding } = prefix;
    const [last] = meanings;
    const isAsBefore = last?.binding.keyStart === binding.keyStart;
    const term = isAsBefore ? last.term : this.#term(binding.keyStart, written.slice(colon + 1).toLowerCase(), written);
    const attributeKey =
      colon >= 0 || binding.keyStart === "" ? term.key : (last?.attributeKey ?? intern(written.toLowerCase()));
    const declared = written === "xmlns" ? "" : prefix.written === "xmlns" ? written.slice(colon + 1) : null;
    const declares = declared === null ? null : this.#prefix(declared);
    const isPlainAttribute = colon < 0 && declares === null;
    const name = { written, prefix, binding, term, attributeKey, declares, isPlainAttribute, lastTag: 0, meanings };
    return remember(meanings, name);
  }

  #term(keyStart: string, localName: string, written: string): Term {
    const key = keyStart + localName === written ? written : intern(keyStart + localName);
    let term = this.#terms.get(key);
    if (term === undefined) {
      const role = this.#vocabulary?.roles.get(key);
      const marks = this.#vocabulary?.marks?.get(keyStart) ?? 0;
      term = {
        key,
        role,
        isContainer: role === "container",
        isItem: role === "item",
        isText: role === "text",
        marks,
        bit: bitOf(key),
        wasLong: false,
      };
      this.#terms.set(key, term);
    }
    return term;
  }

  #prefix(written: string): Prefix {
    let prefix = this.#prefixes.get(written);
    if (prefix === undefined) {
      const uri = written === "" || written === "xml" || written === "xmlns" ? "" : null;
      const keyStart = written && intern(this.#keyStart(written, null));
      prefix = { written: intern(written), binding: { uri, keyStart, isKnown: false, packedUri: null }, bindings: [] };
      this.#prefixes.set(prefix.written, prefix);
    }
    return prefix;
  }

  #knownPrefix(uri: string): string | undefined {
    const known = this.#vocabulary?.prefixByNamespace;
    return uri === "" ? undefined : (known?.get(uri) ?? known?.get(namespaceId(uri)));
  }

  #keyStart(written: string, uri: string | null, known?: string): string {
    const prefix =
      known ??
      (uri !== null && (uri === this.#ownUri || uri + written === "") ? "" : undefined) ??
      this.#vocabulary?.usualPrefixes.get(written.toLowerCase()) ??
      // No query can name "?", so an unknown default namespace never passes for the format's own.
      (written.toLowerCase() || "?");
    return prefix && `${prefix}:`;
  }
}

function remember<Value>(recent: Value[], value: Value): Value {
  if (recent.unshift(value) > MAX_RECENT) recent.pop();
  return value;
}
