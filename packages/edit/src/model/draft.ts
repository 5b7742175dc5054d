import { differences, isBlank, isObject, type Values, valueAt, withValue } from "./values.ts";

/** A field to write. */
export interface Field {
  path: string[];
  /** What it must read back as. `null` for a field that is derived from another, and is not checked. */
  wanted: { value: unknown } | null;
}

/** Collects the fields of an `Intent`. They are named by dotted paths, such as `podcast.image`. */
export class Draft {
  readonly fields = new Map<string, Field>();
  readonly target: Values;
  readonly own: Values;

  constructor(before: Values, after: Values, own: Values) {
    this.own = own;
    this.target = { ...own };
    for (const path of differences(before, after)) {
      const key = path[0] as string;
      this.target[key] = after[key];
      this.fields.set(path.join("."), { path, wanted: { value: valueAt(after, path) } });
    }
  }

  has(name: string): boolean {
    return this.fields.has(name);
  }

  /** The value that a field is to have. */
  get(name: string): unknown {
    return valueAt(this.target, name.split("."));
  }

  /** Whether the caller removed a field. */
  clears(name: string): boolean {
    return this.has(name) && isBlank(this.get(name));
  }

  /** Asks for a value, as if the caller had. */
  set(name: string, value: unknown): void {
    this.follow(name, value);
    this.fields.set(name, { path: name.split("."), wanted: { value } });
  }

  /** Runs `reconcile` on each changed entry of a list, with the old entry at the same index. */
  reconcileEach(name: string, reconcile: (old: Values, changed: Values) => Values): void {
    const [olds, list] = [valueAt(this.own, name.split(".")), this.get(name)];
    if (!this.has(name) || !Array.isArray(olds) || !Array.isArray(list) || olds.length !== list.length) return;
    // An entry that was only reordered must not be compared with the old entry at its new index.
    const unchanged = new Set(olds.map((old) => JSON.stringify(old)));
    const isChanged = (each: unknown) => isObject(each) && !unchanged.has(JSON.stringify(each));
    this.set(
      name,
      list.map((each, index) => (isChanged(each) ? reconcile(olds[index], each) : each)),
    );
  }

  /** Sets a derived field. It is written, but what it reads back as is not checked. */
  follow(name: string, value: unknown): void {
    const path = name.split(".");
    Object.assign(this.target, withValue(this.target, path, value));
    this.fields.set(name, { path, wanted: null });
  }
}
