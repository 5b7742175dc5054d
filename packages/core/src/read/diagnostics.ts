import { type Diagnostic, type DiagnosticCode, FeedError, type Place, type WarningCode } from "@moonfeed/model";

const MAX_DIAGNOSTICS = 100;
/** Strict mode lets these pass. */
const WARNINGS: Record<WarningCode, true> = {
  UnreadableDate: true,
  UnreadableValue: true,
  UnsafeUrl: true,
  DuplicateId: true,
  MisplacedElement: true,
  EncodingConflict: true,
  PodcastRequirement: true,
};

/** The faults of one document. In strict mode an error is thrown in place of being listed. */
export class Diagnostics {
  readonly list: Diagnostic[] = [];
  #isStrict: boolean;
  #hasError = false;

  constructor(isStrict: boolean) {
    this.#isStrict = isStrict;
  }

  /** `locate` is called only for a fault that is kept, since working out a line number takes a scan. */
  report(code: DiagnosticCode, message: string, locate: () => Place): void {
    const warns = isWarning(code);
    if (this.#isStrict && !warns) throw new FeedError(code, message, locate());
    if (this.list.length === MAX_DIAGNOSTICS) {
      if (warns || this.#hasError) return;
      // A list full of warnings must not make an invalid feed look valid.
      this.list.pop();
    }
    this.#hasError ||= !warns;
    this.list.push({ code, severity: warns ? "warning" : "error", message, ...locate() });
  }

  /** Reports the faults that another reading has listed. */
  take({ list }: Diagnostics): void {
    for (const { code, message, path, line, column } of list)
      this.report(code, message, () => ({ path, line, column }));
  }

  /** Lists what speaks against the encoding. That is known last but concerns all the text, so a full list makes room. */
  reportConflicts(messages: string[]): void {
    for (const message of messages.toReversed()) {
      // The last warning goes. If there is none, the index is -1, which is the last error.
      const lastWarning = this.list.findLastIndex(({ code }) => isWarning(code) && code !== "EncodingConflict");
      if (this.list.length === MAX_DIAGNOSTICS) this.list.splice(lastWarning, 1);
      this.list.unshift({ code: "EncodingConflict", severity: "warning", message, path: null, line: 1, column: 1 });
    }
  }

  /** Puts the list in the document's order. */
  sort(): void {
    this.list.sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  }
}

function isWarning(code: DiagnosticCode): code is WarningCode {
  return code in WARNINGS;
}
