import type { CheckedCommon, Fields, NamespaceWriter } from "@moonfeed/core/internal";
import { decimalText, type XmlWriter } from "@moonfeed/xmlmini/internal";

/** Points, in GeoRSS Simple. */
export const geoWriter: NamespaceWriter = {
  namespaces: { georss: "http://www.georss.org/georss" },
  feed: writePoint,
  item: writePoint,
};

function writePoint(xml: XmlWriter, { extensions }: CheckedCommon): void {
  const point = extensions?.asObject(extensions.data.geo, "geo");
  if (!point) return;
  xml.text("georss:point", `${degrees(point, "latitude", 90)} ${degrees(point, "longitude", 180)}`);
  xml.text("georss:elev", point.number("elevationInMeters"));
  xml.text("georss:featureName", point.string("name"));
}

function degrees(point: Fields, key: string, limit: number): string {
  const value = point.number(key) ?? point.missing(key, "a point needs one");
  if (Math.abs(value) > limit) point.refuse("InvalidValue", key, `must be from -${limit} to ${limit}, not ${value}`);
  return decimalText(value);
}
