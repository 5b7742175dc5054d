import { LANGUAGE_CLASS } from "../walk/attributes.ts";
import type { Tag } from "../walk/tag.ts";
import type { Article } from "./article.ts";

const NAME = /^[\w+#.-]{1,32}$/;
/** GitHub; then Sphinx, Pandoc, SyntaxHighlighter, Crayon, Org mode, and Hexo or highlight.js. */
const GENERATED_CLASS =
  /highlight-(?:source|text)-([\w+#]{1,32})|(?:highlight-(?=\S{1,32} notranslate)|sourceCode (?!numberSource)|numberSource |brush: ?|lang:|src src-|^(?:highlight|hljs) (?=\w+$)(?!notranslate|chroma))([\w+#-]{1,32})/;
/** Where a language is a bare word, only these count. */
const COMMON =
  /(?:^|\s|highlight-)(bash|c|clojure|cpp|csharp|css|diff|elixir|go|haskell|hs|html|java|javascript|js|json|kotlin|kt|lisp|lua|md|perl|php|py|python|r|rb|rs|ruby|rust|scala|sh|shell|sql|swift|toml|ts|typescript|xml|yaml)(?!\S)/;
/** Such as `data-lang`, and Medium's `data-code-block-lang`. */
const ATTRIBUTE = /^data-(?:code-(?:block-)?|enlighter-)?lang(?:uage)?$/;
/** A tag of a human language, such as `en` or `pt-BR`. */
const HUMAN = /^[a-z]{2}(?:-|$)/i;

/** Gives a `pre` or `code` the class `language-*`, from wherever its generator put the language. */
export function keepLanguage(article: Article, name: string): void {
  const { tag, nesting, codeWrapper } = article;
  const classes = tag.attribute("class") ?? "";
  const standard = LANGUAGE_CLASS.exec(classes)?.[0].replace(/^\w+-/, "");
  if (name === "div" || name === "figure") {
    const named = tag.attribute("data-lang") ?? tag.attribute("data-language") ?? "";
    const language = standard ?? (NAME.test(named) ? named : classes.includes("highlight") && languageIn(classes));
    // A wrapper may as well name the language of its prose.
    const isCode = language && NAME.test(language) && (classes.includes("highlight") || !isHuman(language));
    if (isCode) article.codeWrapper = { level: nesting.top, language };
  } else {
    const lang = tag.attribute("lang") ?? "";
    const inherited = name === "pre" && codeWrapper && nesting.holds(codeWrapper.level) && codeWrapper.language;
    const isMisused = NAME.test(lang) && !isHuman(lang);
    const language = !standard && (isMisused ? lang : (namedLanguage(tag) ?? languageIn(classes) ?? inherited));
    if (language) tag.set("class", `language-${language} ${classes}`.trim());
    if (isMisused) tag.set("lang", null);
  }
}

function namedLanguage(tag: Tag): string | undefined {
  for (const [name, value] of tag.allAttributes()) if (ATTRIBUTE.test(name) && NAME.test(value)) return value;
}

function languageIn(classes: string): string | undefined {
  const match = GENERATED_CLASS.exec(classes) ?? COMMON.exec(classes);
  return match?.[1] ?? match?.[2];
}

function isHuman(language: string): boolean {
  return HUMAN.test(language) && !COMMON.test(language);
}
