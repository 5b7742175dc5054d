import { detach } from "./detach.ts";
import { type Spelling, Spellings } from "./spellings.ts";
import { namespaceId, type Role, type Vocabulary } from "./vocabulary.ts";

/** All the spellings of one name. There is one for each key in a document, so that matching compares pointers. */
export interface Term {
  key: string;
  role: Role | undefined;
  /** The two roles that every tag is asked about. */
  isItem: boolean;
  isText: boolean;
  /** The bits that the vocabulary gives its namespace. */
  marks: number;
}

/** A prefix's meaning in part of a document. */
interface Binding {
  /** `null` where the prefix is undeclared; `""` for no namespace. */
  uri: string | null;
  /** What the keys of its names start with, such as `dc:`. */
  keyStart: string;
}

interface Prefix {
  written: string;
  binding: Binding;
  /** Some feeds declare a namespace again on each element. Reusing its binding keeps their names cached. */
  lastDeclared: Binding | null;
}

/** A name as written, with its meaning where it stands. */
export interface Name {
  written: string;
  spelling: Spelling<Name>;
  prefix: Prefix;
  binding: Binding;
  term: Term;
  /** As `term.key`, but that the default namespace does not apply to attributes. */
  attributeKey: string;
  /** The prefix that an attribute of this name declares, if it is an `xmlns` one. */
  declares: string | null;
  /** The last tag that had an attribute of this name, which finds repeats in constant time. */
  lastTag: number;
}

/** The names of one document: each is checked and resolved once, however often it occurs. */
export class Names {
  readonly terms = new Map<string, Term>();
  #spellings: Spellings<Name>;
  readonly limit: number;
  #prefixes = new Map<string, Prefix>();
  #vocabulary: Vocabulary | null = null;
  #ownUri: string | null = null;
  #shadowed: { owner: object; prefix: Prefix; binding: Binding }[] = [];

  /** Past `limit` different names, it throws `LimitExceeded`. */
  constructor(limit: number) {
    this.limit = limit;
    this.#spellings = new Spellings(limit);
  }

  /** Starts again with the vocabulary that the root element called for. */
  adopt(vocabulary: Vocabulary): void {
    this.#vocabulary = vocabulary;
    this.#shadowed = [];
    if (this.terms.size === 0) return;
    this.#spellings = new Spellings(this.limit);
    this.terms.clear();
    this.#prefixes.clear();
  }

  /** The next name of a start tag, with its meaning here; `null` if what stands at `start` is no XML name. */
  next(text: string, start: number, isElement: boolean): Name | null {
    const spelling = this.#spellings.next(text, start, isElement);
    return spelling === null ? null : this.meaningOf(spelling);
  }

  /** As {@link next}, for the name in an end tag. */
  at(text: string, start: number): Name | null {
    const spelling = this.#spellings.at(text, start);
    return spelling && this.meaningOf(spelling);
  }

  /** What a name means under the declarations that are now in force. */
  meaningOf(spelling: Spelling<Name>): Name {
    const { meaning } = spelling;
    return meaning !== null && meaning.binding === meaning.prefix.binding ? meaning : this.#changeMeaning(spelling);
  }

  #changeMeaning(spelling: Spelling<Name>): Name {
    const { meaning, otherMeaning } = spelling;
    // A name that declares its own prefix has two meanings in turn: before its attributes are read, and after.
    const isOther = otherMeaning !== null && otherMeaning.binding === otherMeaning.prefix.binding;
    spelling.otherMeaning = meaning;
    spelling.meaning = isOther ? otherMeaning : this.#resolve(spelling);
    return spelling.meaning;
  }

  /** Binds a prefix until `owner` is released. `isOwn` makes it the format's namespace, whatever its URI. */
  declare(written: string, uri: string, owner: object, isOwn: boolean): void {
    const prefix = this.#prefix(written);
    if (prefix.binding.uri === uri) return;
    if (isOwn) this.#ownUri = uri;
    if (prefix.lastDeclared?.uri !== uri) {
      prefix.lastDeclared = { uri: detach(uri), keyStart: isOwn ? "" : this.#keyStart(prefix.written, uri) };
    }
    this.#shadowed.push({ owner, prefix, binding: prefix.binding });
    prefix.binding = prefix.lastDeclared;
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
    name.prefix.binding = { uri: null, keyStart: "" };
    return this.meaningOf(name.spelling);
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

  #resolve(spelling: Spelling<Name>): Name {
    const { written } = spelling;
    const colon = written.indexOf(":");
    const prefix = this.#prefix(colon < 0 ? "" : written.slice(0, colon));
    const { binding } = prefix;
    const lower = written.toLowerCase();
    const isUsual =
      colon < 0 ? binding.keyStart === "" : binding.keyStart.length === colon + 1 && lower.startsWith(binding.keyStart);
    const key = isUsual ? lower : binding.keyStart + written.slice(colon + 1).toLowerCase();
    let term = this.terms.get(key);
    if (term === undefined) {
      const role = this.#vocabulary?.roles.get(key);
      const marks = (binding.keyStart !== "" && this.#vocabulary?.marks?.get(binding.keyStart)) || 0;
      term = { key, role, isItem: role === "item", isText: role === "text", marks };
      this.terms.set(key, term);
    }
    const declares = written === "xmlns" ? "" : prefix.written === "xmlns" ? written.slice(colon + 1) : null;
    return { written, spelling, prefix, binding, term, attributeKey: colon < 0 ? lower : key, declares, lastTag: 0 };
  }

  #prefix(written: string): Prefix {
    let prefix = this.#prefixes.get(written);
    if (prefix === undefined) {
      const uri = written === "" || written === "xml" || written === "xmlns" ? "" : null;
      const keyStart = written && this.#keyStart(written, null);
      prefix = { written, binding: { uri, keyStart }, lastDeclared: null };
      this.#prefixes.set(prefix.written, prefix);
    }
    return prefix;
  }

  #keyStart(written: string, uri: string | null): string {
    const lower = written.toLowerCase();
    const known = this.#vocabulary?.prefixByNamespace;
    const prefix =
      (uri ? (known?.get(uri) ?? known?.get(namespaceId(uri))) : undefined) ??
      (uri !== null && (uri === this.#ownUri || uri + written === "") ? "" : undefined) ??
      this.#vocabulary?.usualPrefixes.get(lower) ??
      // No query can name "?", so an unknown default namespace never passes for the format's own.
      (lower || "?");
    return prefix && `${prefix}:`;
  }
}
