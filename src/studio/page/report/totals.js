// How much there is in a book, and why its PDF may have another number of pages.

import { byId, element, redraw } from "../dom.js";
import { counted } from "../words.js";

/** @import { State, View } from "../types.js" */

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

/** @param {State} state */
export function showTotals({ view, book }) {
  byId("title", HTMLElement).textContent = view?.title ?? book ?? "";
  byId("totals", HTMLElement).textContent = view
    ? `${counted(view.puzzles.length, "puzzle")} on ${counted(view.pages, "page")}`
    : "";
  const lines = view ? explanations(view) : [];
  redraw(byId("explanations", HTMLElement), lines, () => lines.map((line) => element("li", {}, line)));
}
