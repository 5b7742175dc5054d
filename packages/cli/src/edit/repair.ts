import { Failure } from "../failure.ts";

/** The refusal to edit a broken file, whose offsets cannot be trusted and whose repair is for its owner to judge. */
export function needsRepair(code: string, message: string, line: number | null): Failure {
  const place = line === null ? "" : ` at line ${line}`;
  return new Failure(code, `The feed needs repair${place}, so nothing was added (see "moonfeed validate"): ${message}`);
}
