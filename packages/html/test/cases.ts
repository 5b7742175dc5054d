import { describe, expect, test } from "vitest";
import { type SanitizeOptions, sanitizeHtml } from "../src/index.ts";

/** Tests rows of an input and its safe HTML, which a second pass must keep. With no second value, the input stays. */
export const cases = (title: string, rows: string[][], options?: SanitizeOptions) =>
  describe(title, () => {
    test.each(rows)("%j", (...[input = "", output = input]) => {
      expect(sanitizeHtml(input, options)).toBe(output);
      expect(sanitizeHtml(output, options)).toBe(output);
    });
  });
