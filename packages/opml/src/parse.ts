import { type FeedInput, type ParseOptions, person, type Reading, readXmlTree } from "@moonfeed/core/internal";
import type { Element, Role, Vocabulary } from "@moonfeed/xmlmini/internal";
import type { Opml } from "./model.ts";
import { readOutlines } from "./outline.ts";

/** How to read a list. Each option means what it does for a feed. */
export type OpmlOptions = Pick<ParseOptions, "baseUrl" | "contentType" | "encoding" | "strict" | "zones" | "limits">;

const HEAD_FIELDS = ["title", "datecreated", "datemodified", "ownername", "owneremail", "ownerid"];

/** Reads an OPML list of feeds, repairing it as a feed would be. */
export function parseOpml(input: FeedInput, options?: OpmlOptions): Opml {
  const { root, reading } = readXmlTree(input, options, {
    root: "opml",
    name: "an OPML list",
    vocabulary: vocabulary(),
  });
  const opml = {
    version: root.attribute("version"),
    ...readHead(root.child("head") ?? root, reading),
    outlines: readOutlines(root, reading),
    diagnostics: reading.diagnostics.list,
  };
  reading.diagnostics.sort();
  return opml;
}

/** Outlines are containers, so that a list that is cut off keeps the whole feeds of its last folder. */
function vocabulary(): Vocabulary {
  const roles = new Map<string, Role>(HEAD_FIELDS.map((key) => [key, "text"]));
  roles.set("head", HEAD_FIELDS);
  for (const key of ["opml", "body", "outline"]) roles.set(key, "container");
  return { prefixByNamespace: new Map(), usualPrefixes: new Map(), roles };
}

function readHead(head: Element, reading: Reading): Pick<Opml, "title" | "createdAt" | "updatedAt" | "owner"> {
  const date = (key: string) => head.first(key, (element) => reading.anyDate(element.value(), element));
  return {
    title: head.text("title"),
    createdAt: date("datecreated"),
    updatedAt: date("datemodified"),
    owner: person(head.text("ownername"), head.text("owneremail"), reading.url(head.text("ownerid"), head)),
  };
}
