import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeUtf8, XmlScanner } from "../src/internal.ts";
import { USUAL_WINDOW, WINDOW } from "../src/scan/memory.ts";

const limits = { depth: 256, entityExpansion: 1e6, elements: 1e6, itemSize: Infinity };
const vocabulary = {
  prefixByNamespace: new Map([["urn:known", "k"]]),
  usualPrefixes: new Map(),
  roles: new Map([
    ["list", "container"],
    ["item", "item"],
  ]),
};

const describeElement = (element) => ({
  key: element.term.key,
  attributes: element.attributes.map(({ name, value }) => [name.attributeKey, value]),
  text: element.leadingText,
  children: element.children.map(describeElement),
});

function open(read = describeElement) {
  const found = { items: [], faults: [] };
  const handler = {
    vocabularyFor: () => vocabulary,
    item: (element) => found.items.push(read(element)),
    field() {},
    fault: ({ message, source, index }) => found.faults.push({ message, ...source.locate(index) }),
  };
  return { scanner: new XmlScanner(handler, limits), found };
}

function scan(document, read) {
  const { scanner, found } = open(read);
  scanner.end(document);
  return found;
}

const list = (...items) => `<list>${items.map((inner) => `<item>${inner}</item>`).join("")}</list>`;
const textsOf = ({ items }) => items.map(({ children }) => children[0].text);
const piecesOf = (...pieces) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((chosen) => chosen.join(""));
const asReference = (character) => `&#${character.charCodeAt(0)};`;
const CHARACTERS = [..."a \t\n\r]>é😀\ufffd", "\r\n", "&lt;", "&amp;", "&#233;", "&#13;", "&apos;", "b".repeat(130)];

test("regular markup reads as it does the general way, which a comment or a space forces", () => {
  const texts = piecesOf(...CHARACTERS, "<![CDATA[<&]\r]]>", '"');
  fc.assert(
    fc.property(texts, piecesOf(...CHARACTERS, "'"), (text, value) => {
      const regular = scan(list(`<a b="${value}">${text}</a>`));
      const general = scan(list(`<a b ="${value}"><!---->${text}</a >`));
      expect(regular.items).toEqual(general.items);
      expect(regular.faults.map(({ message }) => message)).toEqual(general.faults.map(({ message }) => message));
    }),
    { seed: 5, numRuns: 3000 },
  );
});

test("a text is called bare, or a web URL, only if it is", () => {
  const texts = piecesOf(
    ..."a <&\t\n\x7fé©\u2028\u2029".split("").map(asReference),
    "\u2028",
    "\n",
    "<![CDATA[<]]>",
    "<![CDATA[a]]>",
    "<b/>",
    "b".repeat(130),
  );
  const starts = fc.constantFrom("", "http://", "https://a", "http:/", " http://");
  fc.assert(
    fc.property(starts, texts, (start, text) => {
      const read = ({ children: [a] }) => ({ isBare: a.isBare, url: a.webUrl(), value: a.value() ?? "" });
      const [{ isBare, url, value }] = scan(list(`<a>${start}${text}</a>`), read).items;
      if (isBare) expect(value).not.toMatch(/[\0-\x1f\x7f<&\u2028\u2029]/);
      if (url !== null) expect([isBare, url, /^https?:\/\/\S/.test(url)]).toEqual([true, value, true]);
    }),
    { seed: 6, numRuns: 3000 },
  );
});

test("usual titles and links are known to be bare", () => {
  const read = ({ children }) => children.map((child) => [child.isBare, child.webUrl(), child.webUrl("b")]);
  const item =
    "<a>It&#8217;s é</a><a><![CDATA[Title]]></a><a b='https://example.org/b'>http://example.org/a </a><a>a&amp;b</a>";
  expect(scan(list(item), read).items[0]).toEqual([
    [true, null, null],
    [true, null, null],
    [true, "http://example.org/a", "https://example.org/b"],
    [false, null, null],
  ]);
});

test("a prefix may be declared again, with the same namespace or another", () => {
  const item =
    '<p:a xmlns:p="urn:known"/><p:a xmlns:p="urn:other"/><p:a xmlns:p="urn:known" xmlns:p="urn:known"/><p:a/>';
  const { items, faults } = scan(list(item).replace(">", ' xmlns:p="urn:known">'));
  expect(items[0].children.map(({ key }) => key)).toEqual(["k:a", "p:a", "k:a", "k:a"]);
  expect(faults.map(({ message }) => message)).toEqual(["The attribute xmlns:p is repeated"]);
});

test("an entity whose name is too long is not declared, and stays as text", () => {
  const name = "n".repeat(8193);
  const found = scan(`<!DOCTYPE list [<!ENTITY ${name} "x"><!ENTITY b "y">]>${list(`<a>&${name};&b;</a>`)}`);
  expect(textsOf(found)).toEqual([`&${name};y`]);
  expect(found.faults).toMatchObject([{ message: expect.stringContaining("is not declared") }]);
});

test("text is decoded, with one form of line end, and with spaces for those in attributes", () => {
  const [{ children }] = scan(list("<a b='1\r\n\t&quot;'>&lt;é\r\n<![CDATA[&lt;\r]]]]>&#x1F600;</a>")).items;
  expect(children).toEqual([{ key: "a", attributes: [["b", '1  "']], text: "<é\n&lt;\n]]😀", children: [] }]);
});

test.each([
  ["\u0001", "XML does not allow the character U+0001"],
  ["\uffff", "XML does not allow the character U+FFFF"],
  ["]]>", '"]]>" stands outside a CDATA section'],
  ["& ", 'A bare "&" should be written "&amp;"'],
])("%j is reported at its line and column, wherever it falls in a word", (fault, message) => {
  for (let before = 0; before < 9; before++) {
    const { faults } = scan(list(`\r\n<a>é😀${"a".repeat(before)}${fault}</a>`));
    expect(faults).toEqual([{ message, line: 2, column: 7 + before }]);
  }
});

test.each([USUAL_WINDOW, WINDOW + 12])("the end of the window, at %i, may fall anywhere in an element", (end) => {
  const last = '<name key="välue">é&amp;\r\n<![CDATA[]]]></name>';
  const expected = { key: "name", attributes: [["key", "välue"]], text: "é&\n]", children: [] };
  for (let inside = 0; inside <= encodeUtf8(last).length + 8; inside++) {
    const { items, faults } = scan(list(`<a>${"a".repeat(end - 19 - inside)}</a>${last}`));
    expect([items[0].children[1], faults]).toEqual([expected, []]);
  }
});

test("texts of every size are kept, however many an item has", () => {
  const texts = [1, 255, 256, 257, 5000, WINDOW / 2, WINDOW - 64, WINDOW - 64, WINDOW - 64, 3 * WINDOW].map(
    (length, index) => String(index).repeat(length),
  );
  const [{ children }] = scan(list(texts.map((text) => `<a>${text}</a>`).join(""))).items;
  expect(children.every(({ text }, index) => text === texts[index])).toBe(true);
});

test("an element keeps its text after other documents have been scanned", () => {
  const { items } = scan(list(`<a>${"&lt;".repeat(300)}\r\n<![CDATA[&]]></cut</a><b>short</b>`), (element) => element);
  scan(list(`<a>${"other".repeat(300)}</a><b>other</b>`));
  expect([items[0].text("a"), items[0].text("b")]).toEqual([`${"<".repeat(300)}\n&`, "short"]);
});

test("a handler may scan another document before it reads its item", () => {
  const texts = Array.from({ length: 80 }, (_, index) => `${index} `.repeat(3 * index + 1));
  const found = scan(list(...texts.map((text) => `<a>${text}</a>`)), (element) => {
    scan(list(`<a xmlns="urn:known">${"other".repeat(300)}</a>`));
    return describeElement(element);
  });
  expect(textsOf(found)).toEqual(texts);
});

test("two scanners may take turns, each with its own namespaces, from a buffer that is used again", () => {
  const documents = ["urn:known", "urn:other"].map((uri) =>
    encodeUtf8(list(`<p:a>${uri}</p:a>`, `<p:a>${uri.repeat(99)}</p:a>`).replace(">", ` xmlns:p="${uri}">`)),
  );
  const scanners = [open(), open()];
  const buffer = Buffer.alloc(7);
  for (let at = 0; at < documents[0].length; at += buffer.length) {
    scanners.forEach(({ scanner }, index) => {
      const chunk = documents[index].subarray(at, at + buffer.length);
      buffer.set(chunk);
      scanner.write(buffer.subarray(0, chunk.length));
    });
  }
  for (const { scanner } of scanners) scanner.end();
  expect(scanners.map(({ found }) => found.items.map(({ children: [{ key, text }] }) => [key, text]))).toEqual([
    [
      ["k:a", "urn:known"],
      ["k:a", "urn:known".repeat(99)],
    ],
    [
      ["p:a", "urn:other"],
      ["p:a", "urn:other".repeat(99)],
    ],
  ]);
});

test("a document's declarations do not reach the next one", () => {
  scan('<list xmlns:p="urn:known"><item><p:a/></item></list>');
  const { items, faults } = scan(list("<p:a/>"));
  expect([items[0].children[0].key, faults[0].message]).toEqual(["p:a", 'The prefix "p" is not declared']);
});

test("names are told apart when there are more than the table holds, and when one starts with another", () => {
  const names = Array.from({ length: 6000 }, (_, index) => `${"n".repeat(1 + (index % 40))}${index % 3000}`);
  const [{ children }] = scan(list(names.map((name) => `<${name}>x</${name}>`).join(""))).items;
  expect(children.map(({ key }) => key)).toEqual(names);
});

test("a surrogate pair may be cut between two strings, and half of one is kept", () => {
  const { scanner, found } = open();
  for (const unit of list("<a>😀 \ud83d \ude00</a>").split("")) scanner.write(unit);
  scanner.end();
  expect(textsOf(found)).toEqual(["😀 \ud83d \ude00"]);
});

test("the items before a refusal are handed over", () => {
  const { scanner, found } = open();
  expect(() => scanner.end(list("<a>1</a>", "<a>2</a>", "<a>3</a>", "<a>".repeat(300)))).toThrow("limits.depth");
  expect(textsOf(found)).toEqual(["1", "2", "3"]);
});
