import { expect, test } from "vitest";
import { readHtml, sanitizeHtml } from "../src/index.ts";
import { input, plainText, safeHtml } from "../src/walk/buffers.ts";

const capacities = () => [input, safeHtml, plainText].map(({ bytes }) => bytes.length);

test("a text larger than the buffers is read whole, and its memory is given back", () => {
  const before = capacities();
  const count = 150_000;
  const { html, text } = readHtml('<li><a href="/é">€</a> < '.repeat(count), "https://example.org/", {
    html: true,
    text: true,
  });
  const item = '<li><a href="https://example.org/%C3%A9">€</a> &lt; </li>';
  expect(html === `<ul>${item.repeat(count)}</ul>`).toBe(true);
  expect(text === "€ <\n".repeat(count).trim()).toBe(true);
  expect(capacities()).toEqual(before);
});

test("rewriteUrl may sanitize other HTML, or throw while it does", () => {
  const rewriteUrl = (url) => {
    expect(() => sanitizeHtml('<a href="https://example.org/">', { rewriteUrl: () => JSON.parse("") })).toThrow();
    return `${url}?${sanitizeHtml(`<script>${"x".repeat(500)}</script>inner`)}`;
  };
  expect(sanitizeHtml('<p>a <img src="https://example.org/a" alt="é"> b</p>', { rewriteUrl })).toBe(
    '<p>a <img src="https://example.org/a?inner" alt="é"> b</p>',
  );
});

test("nothing of a longer text shows in the next", () => {
  for (let length = 0; length < 20; length++) {
    sanitizeHtml('<a title="secret secret secret">secret</a>');
    const cut = '<a title="abcdefg">x'.slice(0, length);
    expect(sanitizeHtml(`<b>${cut}`)).not.toMatch(/sec|ret|\0/);
  }
});

test("half of a surrogate pair is kept", () => {
  expect(readHtml('<p title="\ud83d">\ude00😀</p>', null, { html: true, text: true })).toMatchObject({
    html: '<p title="\ud83d">\ude00😀</p>',
    text: "\ude00😀",
  });
});
