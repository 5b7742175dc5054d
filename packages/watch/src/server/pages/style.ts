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
h2 a { color: inherit; }
.top, main { max-width: 68rem; margin: 0 auto; padding: 0 1rem; }
main { padding-bottom: 3rem; }
main.narrow { max-width: 46rem; }
.bar { border-bottom: 1px solid var(--line); background: var(--card); }
.top { display: flex; align-items: center; gap: 1.25rem; }
.top a { padding: .75rem 0; color: var(--quiet); white-space: nowrap; }
.top a[aria-current] { color: var(--text); box-shadow: 0 2px var(--link); }
.top .brand { display: flex; align-items: center; gap: .5rem; margin-right: auto; color: var(--text); font-weight: 650; }
.brand::before { content: ""; width: 1.1rem; height: 1.1rem; border-radius: 50%; box-shadow: inset -.33rem -.2rem var(--link); }
.lead { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: .75rem 1.5rem; margin: 1.75rem 0 1.25rem; }
.lead p { margin-top: .3rem; }
.quiet { color: var(--quiet); }
.small { font-size: .85rem; }
.formats { display: flex; flex-wrap: wrap; gap: .4rem; }
.all { display: flex; flex-wrap: wrap; align-items: center; gap: .3rem .6rem; }
.formats a { padding: .35rem .7rem; border: 1px solid var(--line); border-radius: .45rem; background: var(--card); font-size: .8rem; font-weight: 550; }
.formats a:hover { border-color: var(--link); text-decoration: none; }
.card { min-width: 0; padding: 1.1rem 1.2rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--card); }
.sources { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr)); gap: 1rem; }
.source { display: flex; flex-direction: column; gap: .75rem; }
.source header { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-items: baseline; gap: 0 .75rem; }
.source header p { grid-column: 1 / -1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.source h2 { font-size: 1.1rem; line-height: 1.3; }
.source footer { display: flex; align-items: center; justify-content: space-between; gap: 1rem; margin-top: auto; }
.source footer > a { padding: .35rem 0; font-size: .9rem; font-weight: 550; }
.health { color: var(--quiet); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.health::before { content: ""; display: inline-block; width: .5rem; height: .5rem; margin-right: .35rem; border-radius: 50%; background: currentColor; }
.health.ok { color: var(--good); }
.health.failing, .health.gone { color: var(--bad); }
.fault { padding: .55rem .75rem; border-radius: .45rem; background: var(--bad-wash); color: var(--bad); font-size: .85rem; }
.fault b { display: block; }
.facts { display: grid; grid-template-columns: 3fr 3fr 2fr; gap: .75rem; margin: 0; font-size: .9rem; }
.facts dt { color: var(--quiet); font-size: .75rem; }
.facts dd { margin: 0; }
.newest { margin: 0; padding: 0; list-style: none; font-size: .95rem; }
.newest li { display: flex; align-items: baseline; justify-content: space-between; gap: 1rem; padding: .45rem 0; border-top: 1px solid var(--line); }
.newest a { color: inherit; }
.newest time { flex: none; color: var(--quiet); font-size: .8rem; }
.item { margin-top: 1rem; padding: clamp(1.1rem, 4vw, 2rem); scroll-margin-top: 1rem; }
.item > h2 { margin-bottom: .3rem; font-size: 1.35rem; line-height: 1.25; }
.item > footer { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem; margin-top: 1rem; font-size: .9rem; }
.item > audio, .item > video, .item > img { display: block; margin-top: 1rem; max-width: 100%; }
.item > audio, .item > video { width: 100%; }
.body { margin-top: 1rem; font: 1.1rem/1.65 Charter, Georgia, serif; overflow-x: auto; overflow-wrap: break-word; }
.body.plain { white-space: pre-wrap; }
.body a { text-decoration: underline; text-underline-offset: .15em; }
.body :is(p, ul, ol, dl, pre, blockquote, figure, table) { margin: 0 0 1em; }
.body :is(h1, h2, h3, h4, h5, h6) { margin: 1.3em 0 .4em; font: 650 1.05rem/1.3 system-ui, sans-serif; }
.body > :last-child { margin-bottom: 0; }
.body :is(img, video, audio) { max-width: 100%; }
.body :is(img, video) { height: auto; border-radius: .35rem; }
.body blockquote { padding-inline-start: 1rem; border-inline-start: 3px solid var(--line); color: var(--quiet); }
.body :is(pre, code) { border-radius: .35rem; background: var(--wash); font: .85rem/1.55 ui-monospace, monospace; }
.body pre { padding: .75rem 1rem; overflow-x: auto; }
.body :not(pre) > code { padding: .1em .3em; }
.body table { display: block; overflow-x: auto; border-collapse: collapse; font: .9rem/1.4 system-ui, sans-serif; }
.body :is(td, th) { padding: .35rem .7rem; border: 1px solid var(--line); text-align: start; }
.body figcaption { color: var(--quiet); font-size: .9rem; }
.pager { display: grid; grid-template-columns: 1fr auto 1fr; align-items: center; margin-top: 1rem; }
.pager a { padding: .75rem 0; }
.pager :last-child { text-align: end; }
`;
