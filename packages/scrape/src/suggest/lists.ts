import { type Element, isTag } from "domhandler";
import { classesOf, columnOf } from "./css.ts";
import { looksLikeDate } from "./date-text.ts";
import { type Entry, entriesOf, isNewsLine, isOnlyDate, VERSION } from "./entries.ts";
import { hrefOf, LINK_WEIGHTS, namesOf, type Outline, parentOf } from "./outline.ts";

/** About what five bare links with titles of three words score. */
const MIN_SCORE = 1.5;
const BOILERPLATE_TAG = /^(?:nav|aside|footer|header|menu)$/;
const BOILERPLATE_ROLE = /^(?:navigation|complementary|contentinfo|banner|menu|menubar|dialog)$/;
const BOILERPLATE_NAME =
  /(?:^|[\s_-])(?:nav|navbar|navigation|(?:sub|main)?menu|dropdown|side-?(?:bar|nav)|footer|breadcrumbs?|pagination|pager|related|popular|trending|blogroll|tag-?cloud|comments|toc|sponsors?|social)(?:$|[\s_-])/i;
/** A short title such as "Issue 12", which no menu has. "May 2024" is an archive's. */
const NUMBERED = /^(?!\p{L}+ \d{4}$).*\p{L}.*\d/u;

/** Where an element stands. */
interface Place {
  /** The same number for elements that are inside the same tags, and the same columns of tables. */
  path: number;
  /** In a menu, a sidebar or a footer. */
  isInBoilerplate: boolean;
  /** In the body of a post. */
  isInPost: boolean;
}

/** The page's main list: of all sets of like elements, the one that looks most like items. */
export function findList(outline: Outline): Entry[] | null {
  const places = placesOf(outline);
  let best = { score: MIN_SCORE, entries: [] as Entry[] };
  for (const group of groupsOf(outline, places)) {
    const spread = entriesOf(group, outline);
    const entries = spread.filter((entry) => itemScoreOf(entry, outline, places) > 0);
    const score = scoreOf(entries, outline, places);
    if (score > best.score) best = { score, entries };
  }
  return best.entries.length > 0 ? best.entries : null;
}

function placesOf(outline: Outline): Map<Element, Place> {
  const places = new Map<Element, Place>();
  const paths = new Map<string, number>();
  let pageLength = 0;
  for (const [element, { length }] of outline) if (!parentOf(element)) pageLength += length;
  for (const [element, { length, heading, headlines }] of outline) {
    const parent = parentOf(element);
    const around = parent && places.get(parent);
    const key = `${around?.path} ${element.name} ${columnOf(element)}`;
    paths.set(key, paths.get(key) ?? paths.size);
    const { name, attribs } = element;
    const names = namesOf(element).replace(/\b(?:tag|category|has|with|no)-(?!cloud)\S+/g, "");
    // Class names mislead: the main column may be called "has-sidebar", and a post "has-comments".
    const isContent = length >= pageLength * 0.7 || heading?.element.name === "h1" || headlines === 1;
    const isBoilerplate =
      BOILERPLATE_TAG.test(name) ||
      BOILERPLATE_ROLE.test(attribs.role ?? "") ||
      (BOILERPLATE_NAME.test(names) && !isContent);
    const isMain = name === "main" || attribs.role === "main";
    const post = parent && isPost(parent) ? outline.get(parent) : undefined;
    places.set(element, {
      path: paths.get(key) ?? 0,
      isInBoilerplate: !isMain && (isBoilerplate || Boolean(around?.isInBoilerplate)),
      isInPost: headlines === 0 && Boolean(around?.isInPost || (post?.date && post.headlines === 1)),
    });
  }
  return places;
}

function isPost({ name, attribs }: Element): boolean {
  return name === "article" || /\b(?:h?entry|post)(?:$|\s)/.test(attribs.class ?? "");
}

/** Sets of elements that are alike: by their place, their class, their parent, or the place of their link. */
function groupsOf(outline: Outline, places: Map<Element, Place>): Element[][] {
  const groups = new Map<string, Element[]>();
  const numbers = new Map<Element | null, number>();
  /** For each element in a list, the outermost list. */
  const threads = new Map<Element | null, Element>();
  for (const [element, { length, link, date }] of outline) {
    numbers.set(element, numbers.size);
    const thread = threads.get(parentOf(element)) ?? (/^[ou]l$/.test(element.name) ? element : undefined);
    if (thread) threads.set(element, thread);
    const { path, isInBoilerplate } = places.get(element) as Place;
    if (length === 0 || isInBoilerplate) continue;
    const [{ name }, classes] = [element, classesOf(element)];
    const linked = link && [link.element, parentOf(link.element)].map((one) => one?.attribs.class).join();
    const keys = [
      `at ${path}`,
      `in ${numbers.get(parentOf(element))} ${name}`,
      ...(name === "article" ? [name] : []),
      ...(name === "li" && thread ? [`under ${numbers.get(thread)} with ${tagsIn(element).slice(0, 2)}`] : []),
      // A row with only a date may open an item.
      ...(name === "tr" && date && !link ? [`at ${path} dated`] : []),
      // In a grid, the items are the cells of all columns.
      ...(name === "td" && link ? [cellKeyOf(element, places)] : []),
      ...classes.flatMap((one) => [`${name}.${one}`, `at ${path}.${one}`]),
      ...(link ? [`at ${path} to ${places.get(link.element)?.path} ${linked}`] : []),
    ];
    for (const key of keys) groups.get(key)?.push(element) ?? groups.set(key, [element]);
  }
  // Most sets are found under several keys.
  const distinct = new Map<string, Element[]>();
  for (const group of groups.values()) {
    if (group.length > 1) distinct.set(group.map((element) => numbers.get(element)).join(), group);
  }
  return [...distinct.values()];
}

function tagsIn({ children }: Element): string[] {
  return children.filter(isTag).map(({ name }) => name);
}

function cellKeyOf(cell: Element, places: Map<Element, Place>): string {
  const inner = tagsIn(cell);
  return `cell of ${places.get(inner.length > 1 ? (parentOf(cell) ?? cell) : cell)?.path} with ${inner}`;
}

/** How much an entry looks like an item. 1 is a bare link with a title of some words. */
function itemScoreOf(entry: Entry, outline: Outline, places: Map<Element, Place>): number {
  const { link, heading, words, date, length, hasImage, headlines, links, element, followers } = entry;
  const title = entry.title && outline.get(entry.title);
  const weight = link?.weight ?? 0;
  const isLinked = weight > LINK_WEIGHTS.inProse;
  // The sections of an article have headings too, but those of a list of releases have dates or versions.
  if (!title || !(isLinked || isNewsLine(entry) || (heading && (date || VERSION.test(title.text))))) return 0;
  const isTitled = heading !== null || Math.max(weight, words?.weight ?? 0) >= LINK_WEIGHTS.named;
  const isDated = date !== null && (date.weight > 1 || isNewsLine(entry) || !looksLikeDate(title.text, "within"));
  const rest = length - title.length;
  const points = [
    Math.min(title.length / 25 + (NUMBERED.test(title.text) ? 0.5 : 0), 1.5),
    isTitled ? 1.5 : 0,
    isDated ? 2 : date ? 0.5 : 0,
    rest > 50 ? 1 : rest > 10 ? 0.4 : 0,
    hasImage ? 0.4 : 0,
  ];
  const penalties = [
    isLinked ? 1 : 0.7,
    isTitled || weight >= LINK_WEIGHTS.plain ? 1 : 0.6,
    // It is a box of items, or a menu.
    headlines > 1 ? 0.5 : 1,
    // It is a day, with several items under it.
    links > 1 && !isLinked && isOnlyDate(title.text) ? 0.3 : 1,
    links > 2 && !isTitled && !date ? 0.3 : 1,
    places.get(element)?.isInPost ? 0.3 : 1,
    followers.length > 0 ? 0.97 : 1,
  ];
  return penalties.reduce(
    (score, penalty) => score * penalty,
    points.reduce((sum, point) => sum + point),
  );
}

/** A few rich items count for more than many bare links. */
function scoreOf(entries: Entry[], outline: Outline, places: Map<Element, Place>): number {
  const scores = new Map<string, number>();
  for (const entry of entries) {
    const link = entry.link && entry.link.weight > LINK_WEIGHTS.inProse ? hrefOf(entry.link.element) : undefined;
    scores.set(link ?? outline.get(entry.title as Element)?.text ?? "", itemScoreOf(entry, outline, places));
  }
  const mean = [...scores.values()].reduce((sum, score) => sum + score, 0) / entries.length;
  if (scores.size < (mean > 3.5 ? 2 : 3) || mean < 0.55) return 0;
  // A list and a sidebar may share a class, but differ in what they show.
  const kinds = new Map<string, number>();
  for (const kind of entries.map(({ title, date }) => `${title?.name} ${date !== null}`))
    kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  const likeness = [...kinds.values()].reduce((most, count) => Math.max(most, count)) / entries.length;
  const [{ element }] = entries as [Entry];
  // Nested wrappers of the same items score alike, so the one with the best name gets a bonus.
  const nameBonus =
    element.name === "article" ? 1.02 : /^(?:li|tr)$/.test(element.name) || classesOf(element).length ? 1.01 : 1;
  return mean ** 2 * scores.size ** 0.8 * Math.sqrt(likeness) * nameBonus;
}
