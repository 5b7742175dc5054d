import { trustedNamespace } from "@moonfeed/core/internal";

const LICENSES = { license: ["url"] } as const;
const RIGHTS = {
  license: ["resource"],
  morePermissions: "resource",
  attributionName: "text",
  attributionURL: "resource",
  useGuidelines: "resource",
  permits: ["resource"],
  requires: ["resource"],
  prohibits: ["resource"],
  jurisdiction: "resource",
  legalcode: "resource",
  deprecatedOn: "date",
} as const;

/** The Creative Commons module of RSS 2.0. */
export const creativeCommons = /* @__PURE__ */ trustedNamespace({
  prefix: "creativeCommons",
  uri: [
    "http://backend.userland.com/creativeCommonsRssModule",
    "http://cyber.law.harvard.edu/rss/creativeCommonsRssModule.html",
  ],
  feed: LICENSES,
  item: LICENSES,
});

/** Creative Commons' RDF vocabulary, ccREL. */
export const ccRel = /* @__PURE__ */ trustedNamespace({
  name: "ccRel",
  prefix: "cc",
  uri: ["http://creativecommons.org/ns#", "http://web.resource.org/cc/"],
  feed: RIGHTS,
  item: RIGHTS,
});
