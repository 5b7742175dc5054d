import { expect, test } from "vitest";
import { htmlToText } from "../src/index.ts";
import { cases } from "./cases.ts";

cases("what is hidden goes, with its content", [
  ["a<span hidden>x</span>b", "ab"],
  ['a<div hidden="hidden"><div>x</div><p>y</div>b', "ab"],
  ['a<a href="https://example.org/" style="color: red; DISPLAY : None !important">x</a>b', "ab"],
  ['<p>a<b style="display:block;display:none">x</b></p>', "<p>a</p>"],
  ['a<font style="display:none"><font>x</font>y</font>b<x-y hidden>z</x-y>', "ab"],
  ['a<img hidden src="x.png"><br hidden><iframe hidden src="https://example.org/"></iframe>b', "ab"],
  ['a<div hidden><script>"</div>"</script><!-- </div> -->x</div>b', "ab"],
  ['<pre><span class="k">a</span><span style="display:none">x</span></pre>', "<pre><span>a</span></pre>"],
  ["a<math hidden><mi>x</mi></math>b", "ab"],
]);

cases("a hidden element ends where a browser ends it", [
  ["<p hidden>x<p>a", "<p>a</p>"],
  ["<ul><li hidden>x<ul><li>y</ul><li>a</ul>", "<ul><li>a</li></ul>"],
  ["<table><tr hidden><td>x<tr><td hidden>y<td>a</table>", "<table><tr><td>a</td></tr></table>"],
  ["<div><span hidden>x</div>a", "<div></div>a"],
  ["<main><span hidden>x</main>a", "a"],
  ["<p>a<div hidden>x</div>b", "<p>a</p>b"],
  ["a<div hidden>x", "a"],
  ['<span style="display:none"/>a', "a"],
]);

cases("what is shown stays", [
  ['<b style="text-decoration:none" class="hidden" data-hidden="1" aria-hidden="true">a</b>', "<b>a</b>"],
  ['<b style="display:none;display:inline">a</b>', "<b>a</b>"],
  ['<b style="--x-display:none">a</b>', "<b>a</b>"],
  ['<b hidden style="display:inline">a</b>', "<b>a</b>"],
  ['<div hidden="until-found">a</div>', "<div>a</div>"],
]);

cases("an inline element that is styled as a block stays apart from the word before it", [
  ['Quite.<cite style="display: block">Ada</cite>', "Quite.\n<cite>Ada</cite>"],
  ['un<b style="display:inline-block">tie</b>', "un<b>tie</b>"],
]);

test("hidden text is not in the text either", () => {
  expect(htmlToText('<div style="display:none">Preview</div><p>a <i hidden>x</i> b</p>')).toBe("a b");
});

cases("an element that is styled as a block stays apart from the end tag before it", [
  ['<q>Yes.</q><span style="display:block">Ann</span>', "<q>Yes.</q>\n<span>Ann</span>"],
]);
