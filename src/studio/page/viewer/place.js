// Where the reader is in a book, in terms that outlast a resize, a new paper and a reload.

/** @import { Part, View } from "../types.js" */

/**
 * @typedef {object} Place
 * @property {Part} part
 * @property {number} page
 * @property {number} share How much of that page is above the window. It may be negative.
 * @property {number} across How much of it is to the left of the window's middle, where pages are too wide to fit.
 * @property {{ label: string, isAnswer: boolean } | null} puzzle The first on that page, to be followed if it moves.
 */

/** @param {View} view */
function answersPart({ answerPages }) {
  return answerPages > 0 ? "answers" : "pages";
}

/**
 * @param {View} view
 * @param {Part} part
 * @param {number} page
 * @param {number} share
 * @param {number} [across]
 * @returns {Place}
 */
export function placeAt(view, part, page, share, across = 0.5) {
  const puzzle = part === "pages" ? view.puzzles.find((own) => own.page === page) : undefined;
  const answer = part === answersPart(view) ? view.puzzles.find((own) => own.answerPage === page) : undefined;
  const first = puzzle ?? answer;
  return { part, page, share, across, puzzle: first ? { label: first.label, isAnswer: !puzzle } : null };
}

/**
 * Where `place` is, in a newer build of its book.
 * @param {Place} place
 * @param {View} view
 * @returns {Place}
 */
export function carriedInto(place, view) {
  const puzzle = view.puzzles.find(({ label }) => label === place.puzzle?.label);
  if (puzzle && !place.puzzle?.isAnswer) return { ...place, part: "pages", page: puzzle.page };
  if (puzzle?.answerPage) return { ...place, part: answersPart(view), page: puzzle.answerPage };
  const count = { pages: view.pages, answers: view.answerPages, cover: view.cover ? 1 : 0 }[place.part];
  if (count > 0) return { ...place, page: Math.min(place.page, count) };
  return placeAt(view, "pages", place.part === "cover" ? 1 : view.pages, 0);
}
