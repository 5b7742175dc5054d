import { type ErrorCode, FeedError, type Place } from "@moonfeed/model";

/** Throws `EditFailed`, about the field at `path` if it is about one. */
export function refuse(path: string | null, fault: string): never {
  // The path is set afterwards, or the message would name the field twice.
  throw Object.assign(new FeedError("EditFailed", path === null ? fault : `"${path}" ${fault}`), { path });
}

/** The refusal of a broken file, whose offsets cannot be trusted and whose repair is for its owner to judge. */
export function needsRepair(code: ErrorCode, fault: string, { line, column }: Partial<Place> = {}): FeedError {
  const message = `The feed needs repair${line ? ` at line ${line}` : ""}, so it cannot be edited in place: ${fault}`;
  return Object.assign(new FeedError(code, message), { line: line ?? null, column: column ?? null });
}

/** Runs the work on one item, and gives its errors the item's place in the list. */
export function atItem<Result>(index: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FeedError) || error.path === null) throw error;
    const path = `items[${index}].${error.path}`;
    const message = error.message.replace(`"${error.path}"`, () => `"${path}"`);
    throw Object.assign(new FeedError(error.code, message), { path });
  }
}
