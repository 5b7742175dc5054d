import { trustedNamespace } from "@moonfeed/core/internal";
import { DUBLIN_CORE_URIS } from "../namespace-uris.ts";

const ELEMENTS = {
  publisher: ["text"],
  type: ["text"],
  format: ["text"],
  identifier: ["text"],
  source: ["text"],
  relation: ["text"],
  coverage: ["text"],
} as const;

const TERMS = {
  accessRights: ["text"],
  accrualMethod: ["text"],
  accrualPeriodicity: ["text"],
  accrualPolicy: ["text"],
  alternative: ["text"],
  audience: ["text"],
  available: ["text"],
  bibliographicCitation: ["text"],
  coverage: ["text"],
  dateAccepted: ["text"],
  dateCopyrighted: ["text"],
  dateSubmitted: ["text"],
  educationLevel: ["text"],
  extent: ["text"],
  format: ["text"],
  identifier: ["text"],
  instructionalMethod: ["text"],
  license: ["text"],
  mediator: ["text"],
  medium: ["text"],
  provenance: ["text"],
  publisher: ["text"],
  relation: ["text"],
  rightsHolder: ["text"],
  source: ["text"],
  spatial: ["text"],
  tableOfContents: ["text"],
  temporal: ["text"],
  type: ["text"],
  valid: ["text"],
  conformsTo: ["text"],
  hasFormat: ["text"],
  hasPart: ["text"],
  hasVersion: ["text"],
  isFormatOf: ["text"],
  isPartOf: ["text"],
  isReferencedBy: ["text"],
  isReplacedBy: ["text"],
  isRequiredBy: ["text"],
  isVersionOf: ["text"],
  references: ["text"],
  replaces: ["text"],
  requires: ["text"],
} as const;

/** The elements of Dublin Core that fill no field of the model. */
export const dublinCore = /* @__PURE__ */ trustedNamespace({
  name: "dublinCore",
  prefix: "dc",
  uri: DUBLIN_CORE_URIS,
  feed: ELEMENTS,
  item: ELEMENTS,
});

/** The terms of Dublin Core that fill no field of the model. Its dates may be years or periods, so they are text. */
export const dublinCoreTerms = /* @__PURE__ */ trustedNamespace({
  name: "dublinCoreTerms",
  prefix: "dcterms",
  uri: "http://purl.org/dc/terms/",
  feed: TERMS,
  item: TERMS,
});
