import { expect, test } from "vitest";
import { item, moonfeed, rss } from "./process.ts";

const declared = (label, title) =>
  `<?xml version="1.0" encoding="${label}"?>${rss(item(1, `<title>${title}</title>`))}`;
const mislabelled = Buffer.from(declared("ISO-8859-1", "Måne"));
const ADD = ["add", "-", "--title", "År", "--url", "https://example.org/2"];

test.each([["inspect"], ["parse"], ["convert", "--to", "json"]])("%s tells of a doubtful encoding", (...command) => {
  expect(moonfeed([...command, "-"], mislabelled)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^moonfeed: .*ISO-8859-1.*UTF-8.* with --encoding\n$/),
  });
  expect(moonfeed([...command, "-", "--encoding", "utf-8"], mislabelled)).toMatchObject({ status: 0, stderr: "" });
});

test("add writes only ASCII where the label is in doubt", () => {
  const { stdout, stderr } = moonfeed(ADD, mislabelled);
  expect(stdout).toMatch(/<title>&#197;r<.*<title>Måne</s);
  expect(stderr).toContain("well-formed UTF-8");
});

test("the bundled command reads all of Korean, and adds an item in the right place", () => {
  const korean = Buffer.from(declared("EUC-KR", "\x8c\x63").replace("<title>T", "<title>\x8c\x63\x81\x41"), "latin1");
  expect(JSON.parse(moonfeed(["parse", "-"], korean).stdout).title).toBe("똠갂");
  expect(moonfeed(ADD, korean).stdout).toMatch(/<\/lastBuildDate><item>.*&#197;r.*<\/item><item><guid/s);
});
