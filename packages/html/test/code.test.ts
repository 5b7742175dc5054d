import { expect, test } from "vitest";
import { htmlToText, sanitizeHtml } from "../src/index.ts";
import { cases } from "./cases.ts";

test.each([
  ["Rouge", '<div class="language-ruby highlighter-rouge"><div class="highlight"><pre class="highlight"><code>'],
  ["Chroma", '<div class="highlight"><pre class="chroma"><code class="language-ruby" data-lang="ruby">'],
  ["Zola", '<pre data-lang="ruby"><code>'],
  ["Shiki", '<pre class="astro-code github-dark" tabindex="0" data-language="ruby"><code>'],
  ["Gatsby", '<div class="gatsby-highlight" data-language="ruby"><pre>'],
  ["Pandoc", '<div class="sourceCode" id="cb1"><pre class="sourceCode ruby"><code>'],
  ["Pandoc with numbers", '<pre class="sourceCode numberSource ruby numberLines"><code>'],
  ["GitHub", '<div class="highlight highlight-source-ruby notranslate"><pre>'],
  ["GitHub's Markdown", '<pre lang="ruby"><code>'],
  ["Sphinx", '<div class="highlight-ruby notranslate"><div class="highlight"><pre>'],
  ["Hexo", '<figure class="highlight ruby"><table><tr><td class="code"><pre>'],
  ["SyntaxHighlighter", '<pre class="brush: ruby; title: ; notranslate">'],
  ["Crayon", '<pre class="lang:ruby decode:true">'],
  ["Org mode", '<pre class="src src-ruby">'],
  ["Medium", '<pre data-code-block-lang="ruby">'],
  ["highlight.js", '<pre><code class="hljs ruby">'],
])("code keeps its language from %s", (_generator, start) => {
  expect(sanitizeHtml(`${start}puts 1`).match(/ (?:class|lang)="[^"]*"/g)).toEqual([' class="language-ruby"']);
});

cases("other words are no language", [
  ['<pre lang="de">a</pre>'],
  ['<pre class="prettyprint code">a</pre>', "<pre>a</pre>"],
  ['<div class="highlight-box"><pre>a</pre></div>', "<div><pre>a</pre></div>"],
  ['<div class="lang-en" data-lang="en"><pre>a</pre></div>', "<div><pre>a</pre></div>"],
  ['<div class="language-c"></div><div><pre>a</pre></div>', "<div></div><div><pre>a</pre></div>"],
  [`<pre data-lang='a" onclick="b'>a</pre>`, "<pre>a</pre>"],
]);

test("a task list shows what is done", () => {
  const list = '<ul><li><input type="checkbox" disabled checked> Pack</li><li><input type=CHECKBOX>Go</li></ul>';
  expect(sanitizeHtml(list)).toBe("<ul><li>☑ Pack</li><li>☐ Go</li></ul>");
  expect(htmlToText(list)).toBe("☑ Pack\n☐ Go");
});

cases("other inputs go", [['a<input type="checkbox" class="margin-toggle"><input type="radio" checked>b', "ab"]]);

test.each([
  ["hs", '<div class="language-hs highlighter-rouge"><pre>'],
  ["cs", '<div class="language-cs highlighter-rouge"><pre>'],
  ["py", '<pre lang="py">'],
  ["php", '<pre><code lang="php" class="language-php">'],
  ["dockerfile", '<pre><code class="hljs dockerfile">'],
  ["powershell", '<figure class="highlight powershell"><pre>'],
  ["emacs-lisp", '<pre class="src src-emacs-lisp">'],
  ["shell-session", '<div class="highlight-shell-session notranslate"><div class="highlight"><pre>'],
  ["html", '<div class="highlight highlight-text-html-basic"><pre>'],
])("%s is a language, though short, rare or hyphenated", (language, start) => {
  expect(sanitizeHtml(`${start}a`).match(/ (?:class|lang)="[^"]*"/g)).toEqual([` class="language-${language}"`]);
});
