import { type CustomType, decimalNumber } from "@moonfeed/core/internal";
import { decimalText } from "@moonfeed/xmlmini/internal";

/** A place in degrees of WGS 84. */
export interface Coordinates {
  latitude: number;
  longitude: number;
}

/** A latitude and a longitude. */
export const POINT: CustomType<Coordinates> = {
  read: (text) => readPoints(numbersIn(text), 1, 1)?.[0] ?? null,
  write: writePoint,
};

/** A centre, and then a radius. */
export const CIRCLE: CustomType<Coordinates & { radiusInMeters: number }> = {
  read(text) {
    const numbers = numbersIn(text);
    const radiusInMeters = numbers.pop() ?? null;
    const centre = readPoints(numbers, 1, 1)?.[0];
    return centre && radiusInMeters !== null && radiusInMeters >= 0 ? { ...centre, radiusInMeters } : null;
  },
  write({ radiusInMeters, ...centre }) {
    if (!Number.isFinite(radiusInMeters) || radiusInMeters < 0)
      throw new RangeError("a circle needs its radiusInMeters");
    return `${writePoint(centre)} ${decimalText(radiusInMeters)}`;
  },
};

/** A list of so many points. */
export function points(min: number, max = Number.POSITIVE_INFINITY): CustomType<Coordinates[]> {
  return {
    read: (text) => readPoints(numbersIn(text), min, max),
    write(list) {
      if (list.length >= min && list.length <= max) return list.map(writePoint).join(" ");
      throw new RangeError(`this shape needs ${min === max ? "" : "at least "}${min} points`);
    },
  };
}

/** GeoRSS has readers take a comma for white space. */
function numbersIn(text: string): (number | null)[] {
  return text.split(/[\s,]+/).map(decimalNumber);
}

function readPoints(numbers: (number | null)[], min: number, max: number): Coordinates[] | null {
  const list: Coordinates[] = [];
  for (let index = 0; index < numbers.length; index += 2) {
    list.push({ latitude: numbers[index] ?? Number.NaN, longitude: numbers[index + 1] ?? Number.NaN });
  }
  return list.length >= min && list.length <= max && list.every(isOnEarth) ? list : null;
}

function writePoint(point: Coordinates): string {
  if (!isOnEarth(point)) throw new RangeError("a latitude is from -90 to 90, and a longitude from -180 to 180");
  return `${decimalText(point.latitude)} ${decimalText(point.longitude)}`;
}

function isOnEarth({ latitude, longitude }: Coordinates): boolean {
  const areNumbers = typeof latitude === "number" && typeof longitude === "number";
  return areNumbers && Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180;
}
