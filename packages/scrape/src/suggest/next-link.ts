import { selectAll } from "css-select";
import type { AnyNode, Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import { resolve } from "../document.ts";
import { type Candidate, cheapest, ownSelectors, pathSelectors } from "./css.ts";
import { hrefOf, namesOf, type Outline, selfAndAncestors } from "./outline.ts";

const OLDER = /^\P{L}*(older|earlier|previous (?:posts|entries)|ältere|plus anciens)(?!\p{L})/iu;
const NEXT =
  /^\P{L}*(next|weiter|nächste|suivante?|page suivante|siguiente|próxima|successiv[ao]|volgende|nästa|następna|далее|次へ|次のページ|下一页|(?:load |show )?more(?=\P{L}*$| (?:posts|stories|articles|news)))(?!\p{L})/iu;
const ARROW = /^(?:\p{L}+ \d+ )?([›»→]|>>?)$/u;
const CURRENT = /current|active|selected/;
const MAX_LABEL = 30;

/** The selector of the link to the page that goes on with the list, if there is one. */
export function nextLinkOf(document: Document, items: Element[], outline: Outline, base: string): string | undefined {
  const inItems = new Set(DomUtils.findAll(() => true, items));
  const leadsOn = (href: string | undefined) => {
    const url = resolve(href, base);
    return url !== null && url.split("#")[0] !== base.split("#")[0];
  };
  const declared = selectAll<AnyNode, Element>(":is(a, link)[rel~=next][href]", document).find((one) =>
    leadsOn(one.attribs.href),
  );
  const links = [...outline.keys()].filter((one) => hrefOf(one) && !inItems.has(one) && leadsOn(hrefOf(one)));
  const labelOf = (link: Element) => outline.get(link)?.text || link.attribs["aria-label"] || "";
  // "More" and "Next steps" also lead to other parts of a site, whose addresses have no page number or cursor.
  const pagers = links.filter(
    (link) => labelOf(link).length <= MAX_LABEL && /[\d?]|page|older/i.test(hrefOf(link) ?? ""),
  );
  const labelled = (pattern: RegExp) => pagers.findLast((link) => pattern.test(labelOf(link)));
  const link =
    labelled(OLDER) ??
    declared ??
    pagers.findLast((one) =>
      selfAndAncestors(one, 2).some((near) =>
        /(?:^|[\s_-])next/i.test(`${namesOf(near)} ${near.attribs["aria-label"]}`),
      ),
    ) ??
    labelled(NEXT) ??
    pagers.find((one) => ARROW.test(labelOf(one))) ??
    labelled(/^2$/);
  if (!link) return undefined;

  const word = [OLDER, NEXT, ARROW].map((pattern) => pattern.exec(outline.get(link)?.text ?? "")?.[1]).find(Boolean);
  const label = link.attribs["aria-label"] ?? "";
  // The selector must not match a "previous" link too, or page 2 would lead back to page 1.
  const candidates: Candidate[] = [
    { css: `${link.name}[rel~=next]`, cost: 0 },
    ...pathSelectors(selfAndAncestors(link, 2)).filter(({ css }) => /next|older|earlier|more/i.test(css)),
    ...(word
      ? pathSelectors(selfAndAncestors(link, 3)).map(({ css, cost }) => ({
          css: `${css}:contains('${word}')`,
          cost: cost + 3,
        }))
      : []),
    ...(/^[\p{L} ]+$/u.test(label) ? [{ css: `a[aria-label='${label}']`, cost: 4 }] : []),
    ...afterCurrent(link),
  ];
  const firstHref = (css: string) =>
    selectAll<AnyNode, Element>(css, document).find(({ attribs }) => attribs.href)?.attribs.href;
  const found = cheapest(candidates, 20).find(({ css }) => firstHref(css) === link.attribs.href);
  return found && `${found.css}@href`;
}

/** In a row of page numbers, the next is the one after that which is marked. */
function afterCurrent(link: Element): Candidate[] {
  return selfAndAncestors(link, 2).flatMap((step) => {
    const before = DomUtils.prevElementSibling(step);
    const marks = before ? ownSelectors(before).map(({ css }) => css) : [];
    const current = before?.attribs["aria-current"] ? "[aria-current]" : marks.find((css) => CURRENT.test(css));
    const css = `${current} + ${step === link ? "a" : `${ownSelectors(step)[0]?.css} a`}`;
    const frames = selfAndAncestors(step, 3).slice(1).flatMap(ownSelectors);
    return current ? frames.map((frame) => ({ css: `${frame.css} ${css}`, cost: 9 + frame.cost })) : [];
  });
}
