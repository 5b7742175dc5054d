import { expect, test } from "vitest";
import { htmlToText, sanitizeHtml } from "../src/index.ts";
import { cases } from "./cases.ts";

const math = (inside: string) => `<math>${inside}</math>`;
/** Such as `<mi>x</mi><mo>+</mo><mn>1</mn>`. */
const symbols = (text: string) =>
  text.replace(/\S+ ?/g, (word) => {
    const name = /^\d/.test(word) ? "mn" : /^[a-z]/.test(word) ? "mi" : "mo";
    return `<${name}>${word.trim()}</${name}>`;
  });
const row = (text: string) => `<mrow>${symbols(text)}</mrow>`;
const SQUARE = math(`<msup>${symbols("x 2")}</msup>`);

cases("presentation MathML is kept", [
  [`<p>a ${SQUARE} b</p>`],
  ['<math display="block"><mo stretchy="false">&lt;</mo><mspace width="1em"></mspace></math>'],
  ['<m:math xmlns:m="x">\n <m:mi>x</m:mi> <m:mspace/>\n</m:math>', math("<mi>x</mi><mspace></mspace>")],
  [
    math('<semantics><mi>x</mi><annotation encoding="application/x-tex">x</annotation></semantics>'),
    math("<semantics><mi>x</mi></semantics>"),
  ],
  [math(`<mfenced open="[">${symbols("a b")}</mfenced>`), math(row("[ a , b )"))],
  [math("x + 1"), math("<mtext>x + 1</mtext>")],
  ["<p><math><mi>x</p><p>a</p>", `<p>${math("<mi>x</mi>")}</p><p>a</p>`],
  [`<table>${SQUARE}</table>`, `<table><td>${SQUARE}</td></table>`],
]);

cases("a formula has no way back into HTML", [
  ['<math href="javascript:x"><mi xlink:href="x" onclick="x" style="x" id="x">a</mi></math>', math("<mi>a</mi>")],
  [math('<mtext><a href="https://example.org/">a</a><img src="x"></mtext>'), math("<mtext>a</mtext>")],
  [math('<annotation-xml encoding="text/html"><p><img src="x"></p></annotation-xml>'), math("")],
  [math('<mtext><mglyph><style><img src="x" onerror="x"></style></mglyph></mtext>'), math("<mtext></mtext>")],
  [math("<mo><mi>lim</mi>a</mo>"), math("<mrow><mi>lim</mi><mtext>a</mtext></mrow>")],
  [math("<mi><![CDATA[<b>]]><!--<b>--></mi>"), math("<mi>&lt;b></mi>")],
  [math(`<maction actiontype="statusline">${symbols("a b")}</maction>`), math(row("a"))],
  [math(`<mi mathvariant='a" onclick="x'>a</mi>`), math("<mi>a</mi>")],
]);

test.each([
  [
    "KaTeX",
    `<span class="katex"><span class="katex-mathml">${SQUARE}</span><span class="katex-html" aria-hidden="true"><span>x</span><span>2</span></span></span>`,
  ],
  ["KaTeX after a comment and a dropped tag", `${SQUARE}<!-- --> <font><span class="katex-html">x2</span></font>`],
  ["KaTeX with only its classes", `<span>${SQUARE}</span> <span class="katex-html">x2</span>`],
  [
    "MathJax 3",
    `<mjx-container><mjx-math aria-hidden="true"><mjx-c>x2</mjx-c></mjx-math><mjx-assistive-mml>${SQUARE}</mjx-assistive-mml></mjx-container>`,
  ],
  ["MathJax as SVG", `<svg aria-hidden="true"><text>x2</text></svg><mjx-assistive-mml>${SQUARE}</mjx-assistive-mml>`],
  [
    "MathJax 2",
    `<span class="MathJax_Preview">x2</span><span class="MathJax"><nobr aria-hidden="true"><span>x2</span></nobr><span class="MJX_Assistive_MathML">${SQUARE}</span></span><script type="math/tex">x^2</script>`,
  ],
  [
    "Wikipedia",
    `<span class="mwe-math-mathml-inline" style="display: none;">${SQUARE}</span><img src="x.svg" aria-hidden="true" alt="x^2">`,
  ],
])("a formula from %s stands once", (_generator, html) => {
  expect(
    sanitizeHtml(`a ${html} b`)
      .replace(/<\/?span>/g, "")
      .replace(/ +/g, " "),
  ).toBe(`a ${SQUARE} b`);
  expect(htmlToText(`a ${html} b`)).toBe("a x^2 b");
});

cases("a formula with no MathML stays", [
  ['<span class="katex-html" aria-hidden="true">x</span>', "<span>x</span>"],
  ['<script type="math/tex">a<b</script>', "\\(a&lt;b\\)"],
  ['<script type="math/tex; mode=display">% <![CDATA[\na & b %]]></script>', "\\[a &amp; b\\]"],
  ['<span><svg><use/></svg></span><script type="math/tex" id="MathJax-Element-1">x</script>', "<span></span>\\(x\\)"],
  [
    '<p>a<div class="latex-rendered" data-attrs="{&quot;persistentExpression&quot;:&quot;\\\\nu <\\n1&quot;}"></div>b',
    "<p>a</p><div>\\[\\nu &lt; 1\\]</div>b",
  ],
  ['<span class="MathJax_Preview">x</span><script type="math/tex">x</script>', "\\(x\\)"],
]);

test.each([
  [`<mfrac><msup>${symbols("2 10")}</msup><mn>3</mn></mfrac>`, "2^10/3"],
  [`<mfrac>${row("a + b")}${row("2 c")}</mfrac>`, "(a+b)/(2c)"],
  [`<mn>2</mn><mfrac>${symbols("1 2")}</mfrac><mi>x</mi>`, "2 1/2 x"],
  [`<msup>${row("( a + b )")}${row("n - 1")}</msup>`, "(a+b)^(n-1)"],
  [`<msqrt>${symbols("x + 1")}</msqrt><mo>-</mo><mroot>${symbols("y 3")}</mroot>`, "√(x+1)-y^(1/3)"],
  [`<munderover><mo>∑</mo>${row("i = 1")}<mi>n</mi></munderover><msub>${symbols("x i")}</msub>`, "∑_(i=1)^n x_i"],
  [`${symbols("sin &#x2061; x")}<mphantom><mi>y</mi></mphantom>`, "sin x"],
  [`<msup>${symbols("f ′")}</msup><mtext> if </mtext><mi>x</mi>`, "f′ if x"],
  [`<mtable><mtr><mtd>1</mtd><mtd>2</mtd></mtr><mtr><mtd>3</mtd><mtd>4</mtd></mtr></mtable>`, "1 2; 3 4"],
  [`${symbols("a /")}<mfrac>${symbols("1 2")}</mfrac>`, "a/(1/2)"],
  [symbols("2 &InvisibleTimes; 3"), "2 3"],
  [`<mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts>`, "^14C"],
])("%s reads as %s", (inside, text) => expect(htmlToText(math(inside))).toBe(text));

test("a displayed formula has a line of its own", () => {
  expect(htmlToText('a<math display="block"><mi>x</mi></math>b')).toBe("a\nx\nb");
});

test("a deep formula loses tags, not text", () => {
  const html = sanitizeHtml(`<math>${"<mrow>x".repeat(1000)}`);
  expect([html.match(/x(?!t)/g)?.length, html.match(/<mrow>/g)?.length]).toEqual([1000, 99]);
  expect(sanitizeHtml(html)).toBe(html);
});

test("a picture of a formula reads as its TeX", () => {
  expect(htmlToText('So <img src="/latex.php?latex=x" alt="x^2 &lt; 1" class="latex"> holds')).toBe("So x^2 < 1 holds");
});
