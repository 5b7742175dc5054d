import { trustedNamespace } from "@moonfeed/core/internal";
import { CIRCLE, POINT, points } from "./coordinates.ts";

const LINE = /* @__PURE__ */ points(2);
const RING = /* @__PURE__ */ points(4);

const SHAPES = {
  line: LINE,
  polygon: RING,
  /** The lower corner, then the upper. */
  box: /* @__PURE__ */ points(2, 2),
  circle: CIRCLE,
  featureTypeTag: "text",
  relationshipTag: "text",
  floor: "number",
  radius: "number",
  where: {
    children: {
      line: { name: "gml:LineString", children: { points: { name: "gml:posList", type: LINE } } },
      polygon: {
        name: "gml:Polygon",
        children: {
          exterior: {
            name: "gml:exterior",
            children: { ring: { name: "gml:LinearRing", children: { points: { name: "gml:posList", type: RING } } } },
          },
        },
      },
      box: {
        name: "gml:Envelope",
        children: {
          lowerCorner: { name: "gml:lowerCorner", type: POINT },
          upperCorner: { name: "gml:upperCorner", type: POINT },
        },
      },
    },
  },
} as const;

/** The lines and areas of GeoRSS, Simple and GML. A point is read without it, as `geo`. */
export const geoShapes = /* @__PURE__ */ trustedNamespace({
  name: "geoShapes",
  prefix: "georss",
  uri: "http://www.georss.org/georss",
  otherPrefixes: { gml: "http://www.opengis.net/gml" },
  feed: SHAPES,
  item: SHAPES,
});
