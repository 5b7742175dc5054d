/** The one style sheet. It is written into each page, and the CSP names its hash. */
export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f5f1; --card: #fff; --text: #1d2026; --quiet: #5d636e; --line: #e1dfd8; --link: #3f4bb8;
  --good: #1b7443; --bad: #b3261e; --bad-wash: #fcefed; --wash: #f0eee8;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #12141a; --card: #1a1d25; --text: #e6e7eb; --quiet: #9ba1ae; --line: #2c303b; --link: #a5b0ff;
    --good: #6fcf97; --bad: #ff9b91; --bad-wash: #32201f; --wash: #242833;
  }
}
* { box-sizing: border-box; }
html { -webkit-text-size-adjust: 100%; text-size-adjust: 100%; }
body { margin: 0; background: var(--page); color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
a { color: var(--link); text-decoration: none; }
a:hover { text-decoration: underline; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; border-radius: 2px; }
h1, h2, p { margin: 0; }
h1 { font-size: 1.75rem; line-height: 1.2; letter-spacing: -.01em; }
code { font: .9em ui-monospace, monospace; }
:is(.cause, .cut, .help, .notice-page) code { white-space: nowrap; }
time, .duration { unicode-bidi: isolate; direction: ltr; white-space: nowrap; }
.quiet { color: var(--quiet); }
.small { font-size: .85rem; }
.top, main { max-width: 68rem; margin: 0 auto; padding: 0 1rem; }
main { padding-bottom: 3rem; }
.items-page { max-width: 52rem; }
.item-page { max-width: 46rem; }
.notice-page { display: grid; gap: 1rem; max-width: 32rem; padding-top: 12vh; }
.notice-page > * { margin: 0; }
.bar { border-bottom: 1px solid var(--line); background: var(--card); }
.top { display: flex; align-items: center; gap: clamp(.7rem, 3.5vw, 1.25rem); font-size: clamp(.85rem, 4.2vw, 1rem); }
.top a, .top button { padding: .75rem 0; border: 0; background: none; color: var(--quiet); font: inherit; white-space: nowrap; cursor: pointer; }
.top a[aria-current] { color: var(--text); box-shadow: 0 2px var(--link); }
.top .brand { display: flex; align-items: center; gap: .5rem; margin-right: auto; color: var(--text); font-weight: 650; }
.brand::before { content: ""; width: 1.1rem; height: 1.1rem; border-radius: 50%; box-shadow: inset -.33rem -.2rem var(--link); }
.lead { display: flex; flex-wrap: wrap; align-items: end; gap: .75rem 1.5rem; margin: 1.5rem 0 1rem; }
.lead > :first-child { flex: 1 1 16rem; min-width: 0; }
.lead p { margin-top: .3rem; }
.formats, .chips, .actions { display: flex; flex-wrap: wrap; gap: .4rem; }
.formats a, .chips a, .button, input, select { padding: .4rem .75rem; border: 1px solid var(--line); border-radius: .45rem; background: var(--card); font: inherit; }
.formats a, .chips a { font-size: .8rem; font-weight: 550; }
.button { color: var(--link); font-size: .9rem; font-weight: 550; white-space: nowrap; cursor: pointer; }
:is(.formats a, .chips a, .button):hover { border-color: var(--link); text-decoration: none; }
.find { display: flex; gap: .4rem; }
.find :is(input, select) { min-width: 0; color: inherit; }
.find input { flex: 2 1 9rem; }
.find select { flex: 1 1 7rem; max-width: 14rem; }
::placeholder { color: var(--quiet); }
.filters { display: flex; flex-wrap: wrap; align-items: center; gap: .6rem 1.5rem; margin-top: 1rem; }
.filters .find { flex: 1 1 24rem; min-width: 0; }
.chips a { border-radius: 1rem; color: var(--quiet); }
.chips :is(.failing, .gone) b { color: var(--bad); }
.chips a[aria-current] { border-color: var(--link); color: var(--text); }
.card { margin: 1rem 0 0; padding: 0; border: 1px solid var(--line); border-radius: .75rem; background: var(--card); }
.empty { padding: 2.5rem 1rem; color: var(--quiet); text-align: center; }
.note { margin: 1rem 0; padding: .55rem .8rem; border-radius: .45rem; background: var(--wash); font-size: .9rem; }
.note.bad { background: var(--bad-wash); color: var(--bad); }
.help, .item-page .actions { margin-top: 1.25rem; }
.rows { list-style: none; }
.sources .rows { margin: 0; padding: 0; }
.rows > li { padding: .5rem 1rem; }
.rows > li + li { border-top: 1px solid var(--line); }
.health { color: var(--quiet); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.health::before { content: ""; display: inline-block; width: .5rem; height: .5rem; margin-right: .35rem; border-radius: 50%; background: currentColor; }
.health.ok { color: var(--good); }
.health.failing, .health.gone, .what { color: var(--bad); }
.cause { grid-column: 1 / -1; font-size: .85rem; }
.source, .target, .columns { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: baseline; gap: 0 .75rem; }
.name { overflow: hidden; color: var(--quiet); text-overflow: ellipsis; white-space: nowrap; }
.name a { margin-right: .25rem; color: var(--text); font-weight: 550; }
.facts { color: var(--quiet); font-size: .8rem; }
.facts i { font-style: normal; }
.feed { justify-self: end; }
.backlog { margin-left: .25rem; }
@media (max-width: 51.99rem) {
  .columns, .host, .next, .feed { display: none; }
  .facts { grid-column: 1 / -1; }
  .filters .find { flex-wrap: wrap; }
  .filters input { flex-basis: 100%; }
  .filters select { max-width: none; }
  .facts > span + span::before { content: "· "; }
  .backlog { display: block; margin: 0; }
}
@media (min-width: 52rem) {
  .source, .columns { grid-template-columns: minmax(0, 1fr) 6.5rem 6rem 6.5rem 7rem 2rem; }
  .columns { padding: .5rem 1rem; border-bottom: 1px solid var(--line); color: var(--quiet); font-size: .75rem; }
  .rows > .source { padding-block: .35rem; }
  .facts { display: contents; font-size: .85rem; }
  .facts i { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
}
.about { display: grid; gap: .15rem; margin-bottom: 1rem; padding: .6rem 1rem; }
.rows > .entry { padding-block: .6rem; }
.entry h2 { display: -webkit-box; overflow: hidden; -webkit-box-orient: vertical; -webkit-line-clamp: 3; font-size: 1rem; font-weight: 600; line-height: 1.35; }
.entry h2 a { color: inherit; }
.opening { overflow: hidden; font-size: .9rem; text-overflow: ellipsis; white-space: nowrap; }
.item { margin-top: 1.5rem; padding: clamp(1.1rem, 4vw, 2rem); }
.item > h1 { margin-bottom: .4rem; font-size: clamp(1.35rem, 5vw, 1.75rem); }
.item > footer { margin-top: 1.5rem; padding-top: 1rem; border-top: 1px solid var(--line); }
.item > footer h2 { font-size: .9rem; }
.files { margin: .25rem 0 1rem; padding-inline-start: 1.5rem; font-size: .95rem; }
.item > :is(audio, video, img) { display: block; margin-top: 1rem; max-width: 100%; }
.item > :is(audio, video) { width: 100%; }
.item > img { max-height: 28rem; border-radius: .35rem; }
.item > .cover { max-height: 10rem; }
.body { margin-top: 1rem; font: 1.1rem/1.65 Charter, Georgia, serif; overflow-x: auto; overflow-wrap: break-word; }
.body.plain { white-space: pre-wrap; }
.body a { text-decoration: underline; text-underline-offset: .15em; }
.body :is(p, ul, ol, dl, pre, blockquote, figure, table) { margin: 0 0 1em; }
.body :is(h1, h2, h3, h4, h5, h6) { margin: 1.3em 0 .4em; font: 650 1.05rem/1.3 system-ui, sans-serif; }
.body > :last-child { margin-bottom: 0; }
.body :is(img, video, audio) { max-width: 100%; }
.body :is(img, video) { height: auto; border-radius: .35rem; }
/* Formulas, charts and logos are drawn for a white page. */
.item img { background: #fff; }
.body blockquote { padding-inline-start: 1rem; border-inline-start: 3px solid var(--line); color: var(--quiet); }
.body :is(pre, code) { border-radius: .35rem; background: var(--wash); font: .85rem/1.55 ui-monospace, monospace; }
.body pre { unicode-bidi: plaintext; padding: .75rem 1rem; overflow-x: auto; }
.body :not(pre) > code { padding: .1em .3em; }
.body table { display: block; overflow-x: auto; border-collapse: collapse; font: .9rem/1.4 system-ui, sans-serif; }
.body :is(td, th) { padding: .35rem .7rem; border: 1px solid var(--line); text-align: start; }
.body figcaption { color: var(--quiet); font-size: .9rem; }
.pager { display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; justify-items: start; margin-top: 1rem; }
.pager > :last-child { justify-self: end; }
`;
