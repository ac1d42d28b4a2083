// What stands beside the pages: the totals, the files, the checks, the contents and the chart.

import { button, byId, element, redraw } from "../dom.js";
import { goTo } from "../viewer/viewer.js";
import { showChart } from "./chart.js";
import { showDownloads } from "./downloads.js";
import { showFindings } from "./findings.js";
import { showTotals } from "./totals.js";

/** @import { Bookmark, Part, State, View } from "../types.js" */

/**
 * @param {Bookmark} bookmark
 * @param {Part} part
 * @returns {HTMLElement}
 */
function entry({ title, page, children }, part = "pages") {
  const folio = part === "pages" && element("span", { class: "folio" }, String(page));
  const link = button(
    { "data-focus": title, "data-page": String(page) },
    () => goTo(part, page),
    element("span", {}, title),
    folio,
  );
  // A section's only level starts where the section does.
  return element("li", {}, link, children.length > 1 && element("ul", {}, ...children.map((child) => entry(child))));
}

/** @param {View} view */
function contents({ cover, sections, answerPages }) {
  const apart = (/** @type {string} */ title, /** @type {Part} */ part) =>
    entry({ title, page: 1, children: [] }, part);
  return [
    cover && apart("Cover", "cover"),
    ...sections.map((own) => entry(own)),
    answerPages > 0 && apart("Answers", "answers"),
  ];
}

/** @param {State} state */
export function showReport(state) {
  const { view } = state;
  showTotals(state);
  showDownloads(state);
  showFindings(state);
  redraw(byId("sections", HTMLElement), [view?.sections, view?.answerPages, !view?.cover], () =>
    view ? contents(view) : [],
  );
  byId("contents", HTMLElement).hidden = byId("sections", HTMLElement).childElementCount === 0;
  showChart(view);
}
