import fc from "fast-check";
import { expect, test } from "vitest";
import { TextMap, TextSet } from "../src/index.ts";

// Lengths around each multiple of 16,383, where a key is parted.
const keys = [0, 1, 16_382, 16_383, 32_765, 32_766, 50_000].flatMap((length) => {
  const run = "k".repeat(length);
  return [run, `${run}a`, `${run}b`, `a${run}`];
});

test("does as a Map does, with keys of any length", () => {
  const step = fc.tuple(fc.constantFrom("set", "delete"), fc.nat(keys.length - 1));
  const property = fc.property(fc.array(step, { minLength: 30, maxLength: 60 }), (steps) => {
    const map = new TextMap();
    const expected = new Map();
    steps.forEach(([action, index], value) => {
      if (action === "delete") expect(map.delete(keys[index])).toBe(expected.delete(keys[index]));
      else for (const each of [map, expected]) each.set(keys[index], value);
    });
    const look = (each) => [each.size, [...each.values()], keys.map((key) => [each.has(key), each.get(key)])];
    expect(look(map)).toEqual(look(expected));
    expect([...map]).toEqual([...expected]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a set tells whether a key is new", () => {
  const long = "k".repeat(20_000);
  const set = new TextSet(["a", `${long}1`]);
  expect(["a", "b", `${long}1`, `${long}2`, `${long}2`].map((key) => set.add(key))).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
});
