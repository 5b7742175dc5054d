// MoonFeed fetches a page and runs this script, with the path of a JSON file as its last argument.
import { readFileSync } from "node:fs";

/**
 * @typedef {{ version: string, page: string, date: string, notesHtml: string, prerelease: boolean }} Release
 * @typedef {{ releases: Release[], next: string | null }} Page What the API answers, newest first.
 */

// `prereleases` is a key of our own in feeds.json.
/** @type {{ webstr: string, preexists: { guid: { value: string } }[], prereleases: boolean }} */
const { webstr, preexists, prereleases } = JSON.parse(readFileSync(process.argv.at(-1) ?? "", "utf8"));
/** @type {Page} */
const { releases, next } = JSON.parse(webstr);

const items = releases
  .filter((release) => prereleases || !release.prerelease)
  .map((release) => ({
    guid: { value: release.version, permalink: false },
    title: `Version ${release.version}`,
    link: release.page,
    pubDate: release.date,
    content: release.notesHtml,
  }));

// Known items are left out for us. But once one turns up, all later pages are old too.
const known = new Set(preexists.map(({ guid }) => guid.value));
const hasCaughtUp = releases.some(({ version }) => known.has(version));

console.log(JSON.stringify({ items, continuation: hasCaughtUp ? null : next }));
