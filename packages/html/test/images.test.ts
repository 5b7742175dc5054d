import { expect, test } from "vitest";
import { htmlToText, readHtml } from "../src/index.ts";
import { cases } from "./cases.ts";

const INLINE = "data:image/gif;base64,AA==";

cases("a lazy image gets its real address", [
  ..."src lazy-src original lazy lazyload actualsrc echo cfsrc orig-src wpfc-original-src pagespeed-lazy-src"
    .split(" ")
    .map((name) => [`<img src="small.jpg" data-${name}="a.jpg" alt="a">`, '<img src="a.jpg" alt="a">']),
  ['<img nitro-lazy-src="a.jpg">', '<img src="a.jpg">'],
  [`<img src="${INLINE}" data-src='a"b.png'/>`, '<img src="a&quot;b.png"/>'],
  ['<img src="/theme/blank.gif" data-orig-file="a.jpg">', '<img src="a.jpg">'],
  ['<img data-srcset="a.jpg 1x, b.jpg 2x" data-sizes="auto">', '<img src="a.jpg" srcset="a.jpg 1x, b.jpg 2x">'],
  [
    `<img src="a.jpg" srcset="${INLINE}" data-lazy-srcset="b.jpg 9w" data-lazy-sizes="9em">`,
    '<img srcset="b.jpg 9w" sizes="9em" src="a.jpg">',
  ],
  [`<img srcset="${INLINE}" data-lazy-src="a.jpg">`, '<img src="a.jpg">'],
  ['<picture><source data-srcset="a.webp"></picture>', '<picture><source srcset="a.webp"></picture>'],
  ..."placeholder-600x400.png ajax-loader.gif 1x1.trans.gif spinner.svg empty.gif?v=1 lazy_placeholder.jpg"
    .split(" ")
    .map((file) => [`<img src="/theme/${file}" data-orig="a.jpg">`, '<img src="a.jpg">']),
  ..."data-source data-normal data-lazy-original"
    .split(" ")
    .map((name) => [`<img src="blank.gif" ${name}="a.jpg">`, '<img src="a.jpg">']),
  ['<img src="blank.gif" data-original="my heron.jpg">', '<img src="my heron.jpg">'],
  ['<img width="1" height="1" data-src="a.jpg">', '<img src="a.jpg">'],
]);

cases("other data attributes and unsafe addresses change nothing", [
  ['<img src="a.jpg" data-orig-file="b.jpg" data-canonical-src="c.jpg">', '<img src="a.jpg">'],
  ['<img src="a.jpg" data-lazy="loaded" data-original="A heron.">', '<img src="a.jpg">'],
  ['<img src="a.jpg" data-lazy="true" data-src="b_{width}.jpg">', '<img src="a.jpg">'],
  ['<img src="a.jpg" data-src="java&#9;script:x" data-srcset="data:image/svg+xml,x">', '<img src="a.jpg">'],
  ['<img data-srcset="a.jpg 1x, javascript:x 2x">', '<img src="a.jpg" srcset="a.jpg 1x">'],
]);

cases("an image and its noscript copy stand once", [
  ['<img data-src="a.png"><noscript><img src="a.png"></noscript>', '<img src="a.png">'],
  ['<img data-src="a-300.png"> <noscript><img src="a.png"></noscript>', '<img src="a-300.png">'],
  ['<noscript><img src="a.png"></noscript><img src="blank.gif" data-original="a-300.png">', '<img src="a.png">'],
  [`<img src="${INLINE}"><noscript><img src="a.png"></noscript>`, '<img src="a.png">'],
  ['<img src="a"><img src="b">c<noscript><img src="a"><img src="b"></noscript>', '<img src="a"><img src="b">c'],
  [
    '<noscript><img src="a"></noscript><img data-src="a"><noscript><img src="b"></noscript><img data-src="b">',
    '<img src="a"><img src="b">',
  ],
  ['<img src="a"><noscript><img src="b"></noscript>', '<img src="a"><img src="b">'],
  ['<img src="a"><img src="a">'],
  ['<img src="earl-grey.png"><noscript><img src="b"></noscript>', '<img src="earl-grey.png"><img src="b">'],
  [
    `<img src="${INLINE}"><noscript><img src="a" style="width:0;height:0;min-width:100%;min-height:100%"></noscript>`,
    '<img src="a">',
  ],
]);

cases("a tracking pixel goes", [
  ['a<img src="p.gif" width="1" height="1"><img src="p" width=0 height=0><img src="p" height="1px">', "a"],
  ['a<img src="p.gif" style="width:1px;height:1px"><img data-src="p.gif" width="1" height="1">', "a"],
  ['a<img src="http://feeds.feedburner.com/~r/Blog/~4/abc"><img src="https://pixel.wp.com/b.gif?v=1">', "a"],
  ['a<iframe src="https://example.org/count" width="0" height="0"></iframe>', "a"],
  ['a<img src="/matomo.php?idsite=1&amp;rec=1"><img src="/tracking/npr-rss-pixel.png?story=1">', "a"],
  ['a<img data-src="hit.png?u=1" width="1" height="1">', "a"],
  ['<img src="line.gif" width="600" height="1"><img src="a" width="100%"><img src="a" width="10" height="10">'],
  ['<img src="a.jpg" width="0" height="0" style="width:100%;height:auto">', '<img src="a.jpg">'],
]);

cases("an emoji's image becomes its character", [
  ['a <img src="https://s.w.org/images/core/emoji/15/72x72/1f642.png" alt="&#x1f642;">', "a 🙂"],
  ['<img class="emoji" src="x.svg" alt="👩🏽‍🚀"><img class="twemoji" alt="1️⃣">', "👩🏽‍🚀1️⃣"],
  ['<img class="emoji" alt=":norway:" src="/unicode/1f1f3-1f1f4.png">', "🇳🇴"],
  ['<img src="/72x72/1f389.png" alt="">', "🎉"],
  ['<img src="/smilies/icon_wink.gif" alt=";-)" class="wp-smiley">', ";-)"],
  ['<img class="emoji" src="parrot.gif" alt=":parrot:">', '<img src="parrot.gif" alt=":parrot:">'],
  ['<img src="/a/2705.svg" alt="✅" width="16">', "✅"],
  ['<img src="smiley-dog.jpg" alt="🐶"><img src="/emoji-history/2600.png" alt="Atari" width="800">'],
  ['<img src="party.jpg" alt="🎉"><img src="emoji-chart.png" alt="2024">'],
]);

test("an emoji is in the text too", () => {
  expect(htmlToText('<p>Done <img class="wp-smiley" alt="🎉"> at last</p>')).toBe("Done 🎉 at last");
});

test.each([
  '<img src="p.gif" width="1" height="1">',
  '<img src="small.png" width="16">',
  '<img src="/favicon.ico"><img class="kg-bookmark-icon" src="/i">',
  '<img src="https://www.gravatar.com/avatar/1">',
  '<img src="http://feeds.feedburner.com/~ff/Blog?d=1">',
  '<img src="/share.png"><img class="latex" src="/f?x">',
  '<img class="emoji" src="parrot.gif" alt=":parrot:">',
  `<img src="${INLINE}"><img src="javascript:x"><img>`,
  '<div hidden><img src="x.jpg"></div><!-- <img src="x.jpg"> -->',
])("the first real picture is not %s", (before) => {
  const body = `${before}<IMG data-src="a.jpg?b&amp;c"><img src="d.jpg">`;
  for (const html of [true, false]) {
    const { image } = readHtml(body, "https://example.org/", { html, text: false, image: true });
    expect(image).toBe("https://example.org/a.jpg?b&c");
  }
});

test.each([
  ["/google-pixel.png", ""],
  ["/new-emoji.jpg", ""],
  ["/new-app-icon.png", ' width="900"'],
  ["/avatar/poster.jpg", ' width="900"'],
])("%s is a real picture, whatever its name", (src, size) => {
  expect(readHtml(`<img src="${src}"${size}>`, null, { html: false, text: false, image: true }).image).toBe(src);
});
