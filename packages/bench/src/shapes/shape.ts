/** A family of documents that stresses one loop or pattern. */
export interface Shape {
  /** A document of about `size` bytes, the same every time. */
  make(size: number): string;
  /** It passes a limit, so a quick refusal is the right answer. */
  overLimit?: boolean;
  /** The only ways in which it passes a limit. */
  refusedIn?: string[];
  /** How many items it has, where counting their start tags would be wrong. */
  items?: number;
  /** How many times larger than the others it has to be, for a fault to show. */
  scale?: number;
  /** What its second step may cost, where the runtime itself is steeper than is allowed. */
  maxGrowth?: number;
}

/** Repeats a text, or joins `unit(0)`, `unit(1)` and so on, up to a size. */
export function repeat(size: number, unit: string | ((index: number) => string)): string {
  if (typeof unit === "string") return unit.repeat(Math.ceil(size / Buffer.byteLength(unit)));
  const units: string[] = [];
  for (let length = 0; length < size; length += Buffer.byteLength(units.at(-1) ?? "")) units.push(unit(units.length));
  return units.join("");
}

/** Shapes from patterns, in which each `«part»` is repeated. In a part, `№` is the number of the repeat. */
export function fromPatterns(
  group: string,
  wrap: (inner: string) => string,
  patterns: Record<string, string>,
  traits: Omit<Shape, "make"> = {},
): Record<string, Shape> {
  const entries = Object.entries(patterns).map(([name, pattern]) => {
    const parts = pattern.split(/[«»]/);
    const expand = (part: string, size: number) => {
      const around = part.split("№");
      return repeat(size / (parts.length >> 1), around.length > 1 ? (index) => around.join(String(index)) : part);
    };
    const make = (size: number) => wrap(parts.map((part, at) => (at % 2 ? expand(part, size) : part)).join(""));
    return [`${group}/${name}`, { make, ...traits }];
  });
  return Object.fromEntries(entries);
}
