// What stands beside the pages: the totals, the files, the checks, the contents and the chart.

import { button, byId, element, redraw } from "../dom.js";
import { goTo } from "../viewer/viewer.js";
import { counted } from "../words.js";
import { showChart } from "./chart.js";
import { showDownloads } from "./downloads.js";
import { showFindings } from "./findings.js";

/** @import { Bookmark, Part, State, View } from "../types.js" */

/** @param {View} view */
function folding({ fold: { name, sides } }) {
  const pdf = `The PDF has ${counted(sides, "page")}`;
  if (name === "booklet") {
    return `${pdf}, with two of these on each. Print both sides of ${counted(sides / 2, "sheet")}, flipping on the short edge, and fold.`;
  }
  if (name === "pocket")
    return `${pdf}, with eight of these on each. Print on one side, fold into eight, and cut along the solid line.`;
  return null;
}

/** @param {View} view */
function explanations(view) {
  const { versions, puzzles, answerPages, cover } = view;
  return [
    versions && `${counted(versions, "version")}, with ${counted(puzzles.length / versions, "puzzle")} in each.`,
    folding(view),
    answerPages > 0 && `The answers take ${counted(answerPages, "more page")}, in a file of their own.`,
    cover && "The cover is a file of its own.",
    !view.isKept && `This book has no seed, so another run makes other puzzles. These are from the seed ${view.seed}.`,
  ].filter((line) => typeof line === "string");
}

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
  const { view, book } = state;
  byId("title", HTMLElement).textContent = view?.title ?? book ?? "";
  byId("totals", HTMLElement).textContent = view
    ? `${counted(view.puzzles.length, "puzzle")} on ${counted(view.pages, "page")}`
    : "";
  const lines = view ? explanations(view) : [];
  redraw(byId("explanations", HTMLElement), lines, () => lines.map((line) => element("li", {}, line)));
  showDownloads(state);
  showFindings(state);
  redraw(byId("sections", HTMLElement), [view?.sections, view?.answerPages, !view?.cover], () =>
    view ? contents(view) : [],
  );
  byId("contents", HTMLElement).hidden = byId("sections", HTMLElement).childElementCount === 0;
  showChart(view);
}
