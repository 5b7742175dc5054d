import { type BuiltInExtension, decimalNumber, oneLine, type Reading, unreadable } from "@moonfeed/core/internal";
import type { GeoPoint } from "@moonfeed/model";
import type { Element } from "@moonfeed/xmlmini/internal";

/** Points in GeoRSS Simple, GeoRSS GML and W3C Basic Geo. */
export const geo: BuiltInExtension = {
  name: "geo",
  namespaces: {
    georss: "http://www.georss.org/georss",
    gml: "http://www.opengis.net/gml",
    geo: "http://www.w3.org/2003/01/geo/wgs84_pos#",
  },
  feed: readPoint,
  item: readPoint,
};

function readPoint(element: Element, reading: Reading): GeoPoint | null {
  const basic = element.child("geo:point") ?? element;
  const gml = gmlPosition(element);
  // In an element that holds one number, a comma can only be a decimal mark.
  const pair = `${basic.text("geo:lat") ?? ""} ${basic.text("geo:long") ?? ""}`.replaceAll(",", ".").trim();
  const text = element.text("georss:point") ?? gml ?? pair;
  if (!text) return null;
  // GeoRSS lets a comma part the two numbers. Any other comma leaves them in doubt.
  const numbers = text.split(/^[^\s,]+\s*,\s*[^\s,]+$/.test(text) ? /[\s,]+/ : /\s+/, 4).map(decimalNumber);
  const [latitude = null, longitude = null, height = null] = numbers;
  if (
    latitude === null ||
    longitude === null ||
    numbers.length > 3 ||
    Math.abs(latitude) > 90 ||
    Math.abs(longitude) > 180
  ) {
    return unreadable(element, reading, "a latitude and a longitude", text);
  }
  const elevationInMeters = decimalNumber(element.text("georss:elev") ?? basic.text("geo:alt")) ?? height;
  return { latitude, longitude, elevationInMeters, name: oneLine(element.text("georss:featurename")) };
}

/** A `where` that holds a line or an area is not asked for by name, so that it stays an unknown element. */
function gmlPosition({ children }: Element): string | null {
  for (const where of children) {
    const position = where.term.key === "georss:where" && where.child("gml:point")?.text("gml:pos");
    if (!position) continue;
    where.isRead = true;
    return position;
  }
  return null;
}
