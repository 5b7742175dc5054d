import type { Fault, TargetStatus } from "@moonfeed/watch/internal";
import { type Cause, causeOfCheck, causeOfDelivery } from "./causes.ts";
import type { Directory, SourceFilter } from "./directory.ts";
import type { ServedDocument } from "./documents.ts";

/** `/status.json`. A fault's own message is for the owner alone: it may quote a script's output. */
export function statusDocument(
  directory: Directory,
  targets: TargetStatus[],
  filter: SourceFilter,
  isPublic: boolean,
): ServedDocument {
  const explained = (fault: Fault | null, causeOf: (fault: Fault) => Cause) =>
    fault && (isPublic ? { code: fault.code, what: causeOf(fault).what } : { ...fault, ...causeOf(fault) });
  return {
    path: "/status.json",
    mediaType: "application/json",
    version: JSON.stringify([directory.version, targets, filter]),
    write: async () =>
      JSON.stringify({
        counts: directory.counts,
        itemCount: directory.itemCount,
        targets: targets.map((target) => ({ ...target, error: explained(target.error, causeOfDelivery) })),
        // A version is a digest of the settings, against which a weak secret could be guessed.
        sources: directory.find(filter).map(({ version: _, ...source }) => ({
          ...source,
          error: explained(source.error, causeOfCheck),
          warning: isPublic ? null : source.warning,
        })),
      }),
  };
}
