// What the site had when format-1-site.sql was made of it. Neither file may change.
export const SITE = "http://news.example";
export const SOURCES = [
  { label: "plain", origin: `${SITE}/feed`, "max-length": 4 },
  { label: "camel", origin: `${SITE}/r/ProgrammingLanguages/.rss` },
  { label: "page", origin: `${SITE}/list`, selectors: { item: "li", title: "a", link: "a", description: "p" } },
];

export const post = (n, { title = `Post ${n}`, link = `${SITE}/${n}`, body = `Text ${n}`, isDated = true } = {}) =>
  `<item><guid isPermaLink="false">${n}</guid><title>${title}</title><link>${link}</link><description><![CDATA[${body}]]></description>` +
  `${isDated ? `<pubDate>${n} Mar 2024 12:00 GMT</pubDate>` : ""}</item>`;
export const feedOf = (items) =>
  `<rss version="2.0"><channel><title>News</title><link>${SITE}/</link><description>D</description>${items.join("")}</channel></rss>`;

export const PLAIN = [
  post(4, { title: "Two\n  lines", body: "One\n\nTwo" }),
  post(3, { body: '<p hidden>Hidden</p><img data-src="/3.png" src="/blank.gif">' }),
  post(9, { isDated: false }),
  "<item><description>Only\ntext</description></item>",
  post(2),
];
export const PAGES = {
  "/feed": feedOf(PLAIN),
  "/r/ProgrammingLanguages/.rss": feedOf([post(1, { link: `${SITE}/r/ProgrammingLanguages/comments/1` })]),
  "/list": '<li><a href="/a">A</a><p>One<span hidden>Hidden</span></p><li><a href="/b">B</a><p>Two</p>',
};
