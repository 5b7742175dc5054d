// Pages in the manner of common sites. Each has its list amid menus, a sidebar and a tag cloud.

const SUBJECTS = [
  "The old bridge",
  "A night train",
  "Our harbour wall",
  "Rye bread",
  "The choir",
  "Tide tables",
  "Bees",
];
const VERBS = ["opens again after the long winter", "returns", "gets a second look", "and what it costs us"];
const NAMES = ["marsh_warbler", "Editorial desk", "quayside", "Town office"];

/** Made-up posts, the newest first, a day apart from 28 March 2024 back. */
export const postsOf = (count) =>
  Array.from({ length: count }, (_, index) => {
    const date = new Date(Date.UTC(2024, 2, 28 - index));
    const title = `${SUBJECTS[index % 7]} ${VERBS[Math.floor(index / 7 + index) % 4]}${index > 27 ? `, part ${index}` : ""}`;
    return {
      n: index + 1,
      title,
      href: `/p/${900 - index}`,
      iso: date.toISOString().slice(0, 10),
      on: (language, options = { dateStyle: "long" }) =>
        date.toLocaleDateString(language, { ...options, timeZone: "UTC" }),
      teaser: `Work on number ${index + 1} went on through the week, and those who came said that it was worth the wait.`,
      by: NAMES[index % 4],
    };
  });

const each = (list, write) => list.map(write).join("\n");
const links = (texts, path, tag = "li") =>
  each(texts, (text, n) => `<${tag}><a href="/${path}/${n}">${text}</a></${tag}>`);
const WORDS =
  "Home News Sport Weather Culture Travel Opinion Jobs Shop Events Podcasts Newsletters About Contact".split(" ");
const MONTHS = Array.from(
  { length: 60 },
  (_, n) => `${["January", "April", "July", "October"][n % 4]} ${2023 - (n >> 2)}`,
);
const POPULAR = Array.from({ length: 15 }, (_, n) => `Something that many people read last year, number ${n}`);

/** A page around some content, with the tags of today. */
export const framed = (
  content,
  language = "en",
) => `<!doctype html><html lang="${language}"><head><title>Town news</title>
<script>var links = "<a href='/x'>x</a>";</script></head><body class="home has-sidebar">
<header><h1><a href="/">Town news</a></h1><nav><ul>${links(WORDS, "section")}</ul></nav></header>
<div class="content-sidebar-wrap"><main>${content}</main>
<aside><h3>Popular</h3><ul>${links(POPULAR, "popular")}</ul><h3>Archive</h3><ul>${links(MONTHS, "archive")}</ul>
<div class="tagcloud">${links([...WORDS, ...SUBJECTS], "tag", "span")}</div></aside></div>
<footer><ul>${links(WORDS, "about")}</ul></footer></body></html>`;

/** A page of nested tables, in which nothing is named. */
export const tabled = (
  content,
) => `<html><body bgcolor=white><table width=100%><tr><td colspan=2><img src=/top.gif></td></tr>
<tr><td valign=top><table>${each(WORDS, (word, n) => `<tr><td><font size=2><a href="/s${n}.html">${word}</a></font></td></tr>`)}</table></td>
<td valign=top>${content}</td></tr><tr><td colspan=2><a href="/legal.html">Legal</a> | <a href="/map.html">Site map</a></td></tr></table></body></html>`;

/** Each layout's page, the fields that it shows besides title and link, and how many posts it has. */
export const LAYOUTS = {
  "a WordPress theme": [
    (posts) =>
      framed(`${each(
        posts,
        (
          p,
        ) => `<article id="post-${p.n}" class="post-${p.n} post type-post hentry category-c${p.n % 3} ${p.n % 3 ? "has-post-thumbnail" : ""}">
      <span class="cat-links"><a href="/category/c${p.n % 3}" rel="category tag">Section ${p.n % 3}</a></span>
      ${p.n % 3 ? `<a href="${p.href}"><img width="640" src="/i/${p.n}.jpg"></a>` : ""}
      <header><h2 class="entry-title"><a href="${p.href}" rel="bookmark">${p.title}</a></h2>
      <div class="entry-meta"><time class="updated" datetime="2024-04-01">April 1</time><time class="entry-date published" datetime="${p.iso}">${p.on("en")}</time> by <a href="/author/${p.by}">${p.by}</a></div></header>
      <div class="entry-summary"><p>${p.teaser}</p></div><footer><a href="${p.href}#comments">${p.n} comments</a></footer></article>`,
      )}
      <nav><div class="nav-previous"><a href="/page/2/">Older posts</a></div></nav>`),
    "date summary image next",
    10,
  ],
  "whole posts that are full of links": [
    (posts) =>
      framed(
        each(
          posts,
          (
            p,
          ) => `<div class="post"><h2><a href="${p.href}">${p.title}</a></h2><small>Posted on ${p.on("en")} by ${p.by}</small>
      <div class="entry"><p>${p.teaser}</p>${each(POPULAR.slice(0, 4), (text, n) => `<p>As was written in <a href="/ref/${p.n}/${n}">${text} and ${p.n}</a>, there is more to say.</p>`)}
      <h3>Further reading</h3><ul>${links(
        POPULAR.map((text) => `${text} of ${p.n}`),
        `more/${p.n}`,
      )}</ul></div></div>`,
        ),
      ),
    "date summary",
    4,
  ],
  "a bare list with dates": [
    (posts) =>
      `<h1>Notes</h1><p><a href="/">home</a> <a href="/about">about</a></p><ul>${each(posts, (p) => `<li>${p.iso} &raquo; <a href="${p.href}">${p.title}</a>`)}</ul>`,
    "date",
    20,
  ],
  "an archive under year headings": [
    (posts) =>
      framed(
        each(
          [0, 5, 10],
          (start) =>
            `<h2>Part ${start}</h2><ul class="posts">${each(posts.slice(start, start + 5), (p) => `<li><span>${p.on("en-GB")}</span> <a href="${p.href}">${p.title}</a></li>`)}</ul>`,
        ),
      ),
    "date",
    15,
  ],
  "Tailwind cards in rows": [
    (posts) =>
      framed(`${each(
        [0, 3, 6],
        (start) =>
          `<div class="flex md:flex-row gap-4">${each(
            posts.slice(start, start + 3),
            (p) => `<div class="flex flex-col rounded-lg shadow-md md:w-1/3">
      <img class="h-48 w-full" src="data:image/gif;base64,R0lG" data-src="/i/${p.n}.jpg"><div class="p-6"><p class="text-sm text-indigo-600"><a href="/c/news">News</a></p>
      <a href="${p.href}" class="mt-2 block"><p class="text-xl font-semibold">${p.title}</p><p class="mt-3 text-gray-500">${p.teaser}</p></a>
      <div class="mt-6 flex text-sm"><img class="h-10 w-10 rounded-full" src="/avatar/${p.n}.png"><span>${p.on("en", { dateStyle: "medium" })}</span><span>${p.n} min read</span></div></div></div>`,
          )}</div>`,
      )}
      <div class="flex"><a class="px-4 py-2" href="?page=2">Next →</a></div>`),
    "date summary image next",
    9,
  ],
  "CSS modules": [
    (posts) =>
      `<div id="__next"><div class="Nav_root__a8Xk2">${links(WORDS, "s", "div")}</div><div class="Grid_root__9fQz1">${each(
        posts,
        (p) => `<a class="Card_root__x7Kq2" href="${p.href}">
      <div class="Card_date__Lm3pA">${p.on("en")}</div><div class="Card_title__0bT9c">${p.title}</div><div class="Card_text__Zz81k">${p.teaser}</div></a>`,
      )}</div></div>`,
    "date summary",
    12,
  ],
  "hashed classes": [
    (posts) =>
      `<div class="css-1dbjc4n"><div class="css-9x2k1q">${links(WORDS, "s", "div")}</div><div class="css-8atqhb">${each(
        posts,
        (p) => `<div class="sc-bdVaJa kXzPqR"><div class="css-1l4spti">
      <a href="${p.href}"><h3 class="css-1j9dxys">${p.title}</h3></a><p class="css-1echdzn">${p.teaser}</p></div><div class="css-1lc2l26"><span>${p.n} days ago</span></div></div>`,
      )}</div></div>`,
    "age summary",
    10,
  ],
  "cards with a link that says only Read more": [
    (posts) =>
      framed(
        `<div class="row">${each(
          posts,
          (
            p,
          ) => `<div class="col-md-4"><div class="card"><img class="card-img-top" src="/i/${p.n}.jpg"><div class="card-body"><a class="badge" href="/topics/t${p.n % 2}">Topic ${"AB"[p.n % 2]}</a>
      <h5 class="card-title">${p.title}</h5><p class="card-text">${p.teaser}</p><p class="text-muted">${p.on("de")}</p><a href="${p.href}" class="btn">Weiterlesen</a></div></div></div>`,
        )}</div>
      <ul class="pagination"><li class="page-item active"><a href="?p=1">1</a></li><li class="page-item"><a href="?p=2">2</a></li><li class="page-item"><a href="?p=3">3</a></li></ul>`,
        "de",
      ),
    "date summary image next",
    6,
  ],
  "a news front with a lead and sections": [
    (posts) => {
      const teaser = (p, kind) =>
        `<article class="teaser teaser--${kind}"><a href="${p.href}"><img src="/i/${p.n}.jpg"><h${kind === "lead" ? 2 : 3} class="teaser__headline">${p.title}</h${kind === "lead" ? 2 : 3}></a><p class="teaser__lead">${p.teaser}</p></article>`;
      return framed(
        teaser(posts[0], "lead") +
          each(
            [1, 5, 9],
            (start) =>
              `<section><h2><a href="/desk/${start}">Desk ${start}</a></h2><div>${each(posts.slice(start, start + 4), (p) => teaser(p, "small"))}</div></section>`,
          ),
      );
    },
    "summary image",
    13,
  ],
  "a forum's table": [
    (posts) =>
      tabled(`<table class="forumline"><tr><th>Topic</th><th>Replies</th><th>Author</th><th>Last post</th></tr>${each(
        posts,
        (p) => `<tr><td class="row1"><img src="/folder.gif" width=19></td>
      <td class="row1"><a href="${p.href}" class="topictitle">${p.title}</a>${p.n % 4 ? "" : ` [ Page <a href="${p.href}?s=0">1</a>, <a href="${p.href}?s=15">2</a> ]`}</td><td class="row2">${p.n}</td>
      <td class="row3"><a href="profile.php?u=${p.n}">${p.by}</a></td><td class="row3"><span class="postdetails">${p.on("en", { dateStyle: "medium" })}<br><a href="profile.php?u=${p.n}">${p.by}</a></span></td></tr>`,
      )}</table>
      <b>1</b>, <a href="?start=25">2</a>, <a href="?start=50">3</a> <a href="?start=25">Next</a>`),
    "date next",
    25,
  ],
  "a forum of today": [
    (posts) =>
      framed(`${each(
        posts,
        (
          p,
        ) => `<div class="structItem structItem--thread js-threadListItem-${p.n}"><div class="structItem-cell"><a href="/members/${p.n}" class="avatar"><img src="/a/${p.n}.jpg"></a></div>
      <div class="structItem-cell"><div class="structItem-title">${p.n % 3 ? "" : '<a href="/f?prefix=1" class="labelLink">Solved</a> '}<a href="${p.href}" data-tp-primary="on">${p.title}</a></div>
      <ul><li><a href="/members/${p.n}" class="username">${p.by}</a></li><li><a href="${p.href}"><time datetime="${p.iso}T00:00:00+0000">Thursday</time></a></li></ul></div>
      <div class="structItem-cell"><dl><dt>Replies</dt><dd>${p.n}</dd></dl></div><div class="structItem-cell"><a href="${p.href}/latest"><time datetime="2024-04-01T10:00:00+0000">Today</time></a></div></div>`,
      )}
      <a href="/f/page-2" class="pageNav-jump pageNav-jump--next">Next</a>`),
    "date next",
    20,
  ],
  "a table of notices with no names": [
    (posts) =>
      tabled(
        `<table border=1><tr><td><b>No.</b></td><td><b>Date</b></td><td><b>Subject</b></td><td><b>File</b></td></tr>${each(posts, (p) => `<tr><td>${p.n}</td><td>${p.on("en-GB", {})}</td><td><a href="${p.href}">${p.title}</a></td><td><a href="/f/${p.n}.pdf">PDF</a></td></tr>`)}</table>`,
      ),
    "date",
    20,
  ],
  "a table whose titles are not links": [
    (posts) =>
      tabled(
        `<table><thead><tr><th>Date</th><th>Subject</th><th></th></tr></thead><tbody>${each(posts, (p) => `<tr><td>${p.iso}</td><td>${p.title}</td><td><a href="${p.href}">Details</a></td></tr>`)}</tbody></table>`,
      ),
    "date",
    12,
  ],
  "two rows of a table for each item": [
    (posts) =>
      tabled(
        `<table>${each(posts, (p) => `<tr><td><b><a href="${p.href}">${p.title}</a></b></td><td align=right>${p.on("en")}</td></tr><tr><td colspan=2>${p.teaser} <a href="${p.href}">more</a></td></tr><tr><td colspan=2><hr></td></tr>`)}</table>`,
      ),
    "date summary",
    8,
  ],
  "a table for each item": [
    (posts) =>
      tabled(
        each(
          posts,
          (p) =>
            `<table width=100%><tr><td bgcolor=gray><font size=4><a href="${p.href}">${p.title}</a></font></td></tr><tr><td><i>Posted by ${p.by} on ${p.on("en")}</i></td></tr><tr><td>${p.teaser}</td></tr></table><br>`,
        ),
      ),
    "date summary",
    7,
  ],
  "a table of bare links": [
    (posts) =>
      tabled(
        `<table><tr><td>New here? Try <a href="/p/900">this</a> or <a href="/p/899">that</a>.</td></tr></table><table>${each(posts, (p) => `<tr valign=top><td><img src="/dot.gif" width=12><font size=2><a href="${p.href}">${p.title}</a></font></td></tr><tr><td><img src="/gap.gif" height=5></td></tr>`)}</table>`,
      ),
    "",
    40,
  ],
  "links between line breaks": [
    (posts) =>
      tabled(
        `<h2>What is new</h2>${each(posts, (p) => `<a href="${p.href}">${p.title}</a> <i>${p.on("en")}</i><br>`)}`,
      ),
    "date",
    12,
  ],
  "terms with links, and their descriptions": [
    (posts) =>
      framed(
        `<dl>${each(posts, (p) => `<dt><a href="${p.href}">${p.title}</a> (${p.on("en")})</dt><dd>${p.teaser}</dd>`)}</dl>`,
      ),
    "date summary",
    10,
  ],
  "dates as terms": [
    (posts) =>
      framed(
        `<dl>${each(posts, (p) => `<dt>${p.on("ja")}</dt><dd><a href="${p.href}">${p.title}</a></dd>`)}</dl>`,
        "ja",
      ),
    "date",
    10,
  ],
  "a list of preprints": [
    (posts) =>
      framed(
        `<dl>${each(
          posts,
          (
            p,
          ) => `<dt>[${p.n}] <a href="${p.href}" title="Abstract">paper:2403.0${900 + p.n}</a> [<a href="/pdf/${p.n}">pdf</a>, <a href="/format/${p.n}">other</a>]</dt>
      <dd><div class="meta"><div class="list-title">${p.title}</div><div class="list-authors"><a href="/a/${p.n}">${p.by}</a></div></div></dd>`,
        )}</dl>`,
      ),
    "",
    10,
  ],
  "headings and paragraphs side by side": [
    (posts) =>
      framed(
        `<h1>News</h1><p>All that has happened.</p>${each(posts, (p) => `<h3><a href="${p.href}">${p.title}</a></h3><p class="when">${p.on("fr")}</p><p>${p.teaser}</p><hr>`)}`,
        "fr",
      ),
    "date summary",
    8,
  ],
  "a shop": [
    (posts) =>
      framed(
        `<div class="filters"><ul>${links(SUBJECTS, "brand")}</ul></div><ul class="products">${each(
          posts,
          (
            p,
          ) => `<li class="product ${p.n % 4 ? "instock" : "sale"}"><a href="${p.href}" class="product-link"><img src="/i/${p.n}.jpg">
      <span class="product-name">${p.title}</span><span class="price">€${p.n}.99</span></a><a href="?add-to-cart=${p.n}" class="button">Add to cart</a></li>`,
        )}</ul><a class="next page-numbers" href="/shop/page/2/">→</a>`,
      ),
    "image next",
    16,
  ],
  "a list of releases": [
    (posts) =>
      framed(
        each(
          posts,
          (
            p,
          ) => `<section><div><relative-time datetime="${p.iso}T00:00:00Z">${p.on("en")}</relative-time><a href="/tree/v${p.n}">v1.${p.n}.0</a></div>
      <div class="Box"><h2 class="sr-only">${p.title}</h2><span class="f1"><a href="${p.href}" class="Link--primary">${p.title}</a></span><div class="markdown-body"><p>${p.teaser}</p><h2>Changes</h2>
      <ul>${each([1, 2, 3, 4, 5, 6], (n) => `<li>Mend the thing that broke in <a href="/pull/${p.n}${n}">#${p.n}${n}</a></li>`)}</ul></div></div></section>`,
        ),
      ),
    "date summary",
    10,
  ],
  "jobs with an advertisement among them": [
    (posts) =>
      framed(
        `<ol>${each(posts, (p) => `<li data-testid="job"><h3><a href="${p.href}">${p.title}</a> ${p.n < 3 ? "<em>New</em>" : ""}</h3><a href="/firm/${p.n}">Harbour Works and Sons, branch ${p.n}</a><span>${p.n}d</span></li>${p.n === 3 ? '<li class="ad"><p>Advertisement</p><a href="/ad">Buy</a></li>' : ""}`)}</ol>`,
      ),
    "age",
    10,
  ],
  "two posts": [
    (posts) =>
      framed(
        each(
          posts,
          (p) =>
            `<article><h2><a href="${p.href}">${p.title}</a></h2><time>${p.on("pl")}</time><p>${p.teaser}</p></article>`,
        ),
        "pl",
      ),
    "date summary",
    2,
  ],
  "links around a headline and its details": [
    (posts) =>
      `<div class="bio"><p>A few words. <a href="/about">More about us.</a></p></div><ul>${each(
        posts,
        (p) => `<li><a class="preview" href="${p.href}"><span itemprop="headline">${p.title}</span>&nbsp;
      <div><span hidden itemprop="author">${p.by}</span><time datetime="${p.on("en")}">${p.on("en")}</time><div class="length">${p.n} minute read <span>587</span></div></div></a></li>`,
      )}</ul>`,
    "date",
    12,
  ],
  "a paragraph for each link": [
    (posts) =>
      framed(
        `<p>A series about <a href="/town">the town</a> and <a href="/sea">the sea around it</a>.</p>${each(posts, (p) => `<p><a href="${p.href}">${p.title}</a></p>`)}`,
      ),
    "",
    15,
  ],
  "small ads with hidden labels": [
    (posts) =>
      framed(
        `<ul>${each(
          posts,
          (
            p,
          ) => `<li class="result-row"><a href="${p.href}" class="result-image"></a><div class="result-info"><span class="star"><span>add this to your favourites</span></span>
      <time datetime="${p.iso} 00:00">Mar ${p.n}</time><h3><a href="${p.href}">${p.title}</a></h3><span><span>(Quarter ${p.n})</span><a href="#">bring this posting back</a></span></div></li>`,
        )}</ul>`,
      ),
    "date",
    20,
  ],
  "a link site with votes": [
    (posts) =>
      framed(
        `<ol>${each(
          posts,
          (
            p,
          ) => `<li class="story"><div class="voters"><a href="/login">${p.n}</a></div><div class="details"><span class="link"><a class="u-url" href="${p.href}">${p.title}</a></span>
      <span class="tags"><a class="tag" href="/t/a${p.n}">programming</a></span><a class="domain" href="/domains/d${p.n}">a-rather-long-domain-name-${p.n}.example.org</a>
      <div class="byline">via <a href="/~u${p.n}">${p.by}</a> <span title="${p.iso} 00:00:00 +0000">${p.n} hours ago</span> | <a href="/s/${p.n}">${p.n} comments</a></div></div></li>`,
        )}</ol><div class="morelink"><a href="/page/2">Page 2 &gt;&gt;</a></div>`,
      ),
    "date next",
    25,
  ],
  "rows of a table with no names, a title and a byline in turn": [
    (posts) =>
      tabled(
        `<table>${each(posts, (p) => `<tr><td>${p.n}.</td><td><a href="${p.href}">${p.title}</a></td></tr><tr><td></td><td><small>${p.n * 7} points by <a href="/who?id=${p.n}">member_${p.n}</a> <a href="/talk?id=${p.n}">${p.n} days ago</a> | <a href="/talk?id=${p.n}">${p.n} comments</a></small></td></tr>`)}</table>`,
      ),
    "age",
    20,
  ],
  "a table with a long menu and a short list": [
    (posts) =>
      `<table><tr><td valign=top>${each([...POPULAR, ...POPULAR], (_, n) => `<a href="/m${n}.html">${WORDS[n % 14]} and more ${n}</a><br>`)}</td><td>${each(posts, (p) => `<p><b>${p.on("de", {})}</b><br><a href="${p.href}">${p.title}</a><br>${p.teaser}</p>`)}</td></tr></table>`,
    "date",
    5,
  ],
  "a date above each heading": [
    (posts) =>
      framed(
        each(
          posts,
          (p) => `<div class="date">${p.on("en")}</div><h2><a href="${p.href}">${p.title}</a></h2><p>${p.teaser}</p>`,
        ),
      ),
    "date summary",
    6,
  ],
  "a sidebar of cards that has no such name": [
    (
      posts,
    ) => `<div class="row"><div class="col-8">${each(posts, (p) => `<div class="mb-4"><h2><a href="${p.href}">${p.title}</a></h2><div>${p.on("en")}</div><p>${p.teaser}</p></div>`)}</div>
      <div class="col-4">${each(POPULAR.slice(0, 8), (text, n) => `<div class="mb-4"><h5><a href="/old/${n}">${text}</a></h5></div>`)}</div></div>`,
    "date summary",
    5,
  ],
  "cards under a link that covers them": [
    (posts) =>
      framed(
        each(
          posts,
          (p) =>
            `<div class="w-dyn-item" role="listitem"><a class="cover" aria-label="Open" href="${p.href}"></a><img src="/i/${p.n}.jpg"><div class="kicker">Section ${p.n % 2}</div><h4>${p.title}</h4><div>${p.on("en")}</div></div>`,
        ),
      ),
    "date image",
    9,
  ],
  "a mailing list's archive": [
    (posts) =>
      `<h1>March</h1><ul><li><b>Sorted by:</b> <a href="thread.html">[ thread ]</a> <a href="author.html">[ author ]</a><li><a href="/info">More about this list</a></ul><ul>${each(posts, (p) => `<LI><A HREF="${p.href}">${p.title}\n</A><A NAME="${p.n}">&nbsp;</A>\n<I>${p.by}\n</I>`)}</ul>`,
    "",
    15,
  ],
  "a page builder's widget, in a frame that is named for its sidebar": [
    (posts) =>
      `<div class="layout sidebar-right"><h1>News</h1><div class="builder-widget">${each(posts, (p) => `<div class="post ${p.n % 2 ? "comments-open" : ""}"><h3><a href="${p.href}">${p.title}</a></h3></div>`)}</div></div><div class="footer">${links([...POPULAR, ...MONTHS], "x", "p")}</div>`,
    "",
    6,
  ],
  "a folder's index as plain text": [
    (posts) =>
      `<pre><a href="?C=N;O=D">Name</a> <a href="?C=M;O=A">Last modified</a><hr><a href="/">Parent Directory</a>   -\n${each(posts, (p) => `<a href="${p.href.slice(1)}">${p.title}</a>   ${p.iso} 00:00  1.2M`)}</pre>`,
    "date",
    10,
  ],
  "lines with a bare date before each link": [
    (posts) => tabled(each(posts, (p) => `${p.iso} - <a href="${p.href}">${p.title}</a><br>`)),
    "date",
    10,
  ],
  "a row for the date above each item": [
    (posts) =>
      `<table>${each(posts, (p) => `<tr><td bgcolor="gray">${p.on("en")}</td></tr><tr><td><a href="${p.href}">${p.title}</a></td></tr><tr><td>${p.teaser}</td></tr>`)}</table>`,
    "date summary",
    8,
  ],
  "a date as the heading of each item": [
    (posts) => framed(each(posts, (p) => `<h3>${p.on("en")}</h3><p><a href="${p.href}">${p.title}</a></p>`)),
    "date",
    8,
  ],
  "a grid of cells": [
    (posts) =>
      `<table>${each(posts, (p) => `${p.n % 3 === 1 ? "<tr>" : ""}<td><img src="/i/${p.n}.jpg"><br><a href="${p.href}">${p.title}</a></td>`)}</table>`,
    "image",
    12,
  ],
  "tickets that are linked by their numbers": [
    (posts) =>
      `<table>${each(posts, (p) => `<tr><td><a href="${p.href}">#${p.n}</a><td>${p.title}<td>${p.by}<td>${p.iso}`)}</table>`,
    "date",
    10,
  ],
  "a mailing list's threads": [
    (posts) =>
      `<ul>${each(posts, (p) => `<li><a href="${p.href}">${p.title}</a> <i>${p.by}</i>${p.n % 3 ? "<ul>" : "</ul></ul>"}`)}</ul>`,
    "",
    12,
  ],
  "a folder's index": [
    (posts) =>
      `<h1>Index of /p</h1><table><tr><th><a href="?C=N">Name</a></th><th><a href="?C=M">Last modified</a></th></tr><tr><td><a href="/">Parent Directory</a></td><td></td></tr>${each(posts, (p) => `<tr><td><a href="${p.href}">${p.title}</a></td><td>${p.iso} 00:00</td><td>1.2M</td></tr>`)}</table>`,
    "date",
    10,
  ],
};

const PROSE = each(
  POPULAR,
  (text, n) =>
    `<p>The tide came in over the flats, as <a href="/ref/${n}">${text}</a> has told, and went out again.</p>`,
);

/** Pages that list nothing. */
export const NO_LISTS = {
  "an article": framed(
    `<article><h1>The tide</h1><time>3 May 2024</time>${each(SUBJECTS, (name, n) => `<h2 id="s${n}">${name}</h2>${PROSE}`)}</article>`,
  ),
  "an article with comments": framed(
    `<article><h1>The tide</h1>${PROSE}</article><ol id="comments">${each(postsOf(6), (p) => `<li><a href="/site/${p.n}">${p.by}</a> <a href="/tide#c${p.n}"><time>${p.on("en")}</time></a><p>${p.teaser}</p></li>`)}</ol>`,
  ),
  "a form": framed("<form><label>Name <input></label><button>Send</button></form>"),
  "a page in tables with only a menu": tabled("<p>Welcome to our pages.</p>"),
  "a shell for a script": '<div id="root"></div><script src="/app.js"></script>',
  "an empty page": "",
};
