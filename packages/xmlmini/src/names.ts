import { detach } from "./detach.ts";
import { namespaceId, type Role, type Vocabulary } from "./vocabulary.ts";

const NAME_START =
  "A-Za-z_À-ÖØ-öø-\u02ff\u0370-\u037d\u037f-\u1fff\u2070-\u218f\u2c00-\u2fef\u3001-\udfff\uf900-\ufffd";
const NAME_PART = `[${NAME_START}][${NAME_START}\\d.·\u0300-\u036f\u203f\u2040-]*`;
const QUALIFIED_NAME = new RegExp(`^(?:${NAME_PART}:)?${NAME_PART}$`);

/** Whether this is a name, with at most one prefix (Namespaces in XML, section 4). */
export function isName(text: string): boolean {
  return QUALIFIED_NAME.test(text);
}

/** All the spellings of one name. There is one for each key in a document, so that matching compares pointers. */
export interface Term {
  key: string;
  role: Role | undefined;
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
  /** The start of every key met so far, such as `dc:`. */
  readonly keyStarts = new Set<string>();
  #names = new Map<string, Name>();
  #prefixes = new Map<string, Prefix>();
  #vocabulary: Vocabulary | null = null;
  #ownUri: string | null = null;
  #shadowed: { owner: object; prefix: Prefix; binding: Binding }[] = [];

  /** Starts again with the vocabulary that the root element called for. */
  adopt(vocabulary: Vocabulary): void {
    this.#vocabulary = vocabulary;
    this.#shadowed = [];
    for (const cache of [this.terms, this.#names, this.#prefixes]) cache.clear();
  }

  /** The meaning of a name here, or `null` if it is no XML name. */
  get(written: string): Name | null {
    const name = this.#names.get(written);
    if (name !== undefined && name.binding === name.prefix.binding) return name;
    return name !== undefined || isName(written) ? this.#resolve(detach(written)) : null;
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

  #resolve(written: string): Name {
    const colon = written.indexOf(":");
    const prefix = this.#prefix(colon < 0 ? "" : written.slice(0, colon));
    const { binding } = prefix;
    const local = written.slice(colon + 1).toLowerCase();
    const key = binding.keyStart + local;
    let term = this.terms.get(key);
    if (term === undefined) {
      term = { key, role: this.#vocabulary?.roles.get(key) };
      this.terms.set(key, term);
      this.keyStarts.add(binding.keyStart);
    }
    const declares = written === "xmlns" ? "" : prefix.written === "xmlns" ? written.slice(colon + 1) : null;
    const name = { written, prefix, binding, term, attributeKey: colon < 0 ? local : key, declares, lastTag: 0 };
    this.#names.set(written, name);
    return name;
  }

  #prefix(written: string): Prefix {
    let prefix = this.#prefixes.get(written);
    if (prefix === undefined) {
      const uri = written === "" || written === "xml" || written === "xmlns" ? "" : null;
      const keyStart = written && this.#keyStart(written, null);
      prefix = { written: detach(written), binding: { uri, keyStart }, lastDeclared: null };
      this.#prefixes.set(prefix.written, prefix);
    }
    return prefix;
  }

  #keyStart(written: string, uri: string | null): string {
    const lower = written.toLowerCase();
    const prefix =
      (uri ? this.#vocabulary?.prefixByNamespace.get(namespaceId(uri)) : undefined) ??
      (uri !== null && (uri === this.#ownUri || uri + written === "") ? "" : undefined) ??
      this.#vocabulary?.usualPrefixes.get(lower) ??
      // No query can name "?", so an unknown default namespace never passes for the format's own.
      (lower || "?");
    return prefix && `${prefix}:`;
  }
}
