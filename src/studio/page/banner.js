// Why the book cannot be made, over the last pages that could.

import { button, byId, element, redraw } from "./dom.js";
import { explained, hasOwnKeys, linkTo, linksFields } from "./messages.js";

/** @import { Problem, State, Table } from "./types.js" */

const banner = byId("error", HTMLElement);

/**
 * The section that takes its puzzles, its patterns or its words from `file`.
 * @param {State} state
 * @param {string} file
 */
function sectionReading({ editor }, file) {
  const sections = /** @type {Table[]} */ ([editor?.form?.values.section ?? []].flat());
  const reads = (/** @type {Table} */ section) =>
    Object.values(section)
      .flat()
      .some((name) => typeof name === "string" && name.includes(".") && file.endsWith(name));
  const index = sections.findIndex(reads);
  return index < 0 ? null : index;
}

/**
 * @param {Problem} problem
 * @param {State} state
 * @param {(() => void) | null} revealField
 */
function lines(problem, state, revealField) {
  const { field, elsewhere, file, place, line } = problem;
  // An error at the head of a book's table is about the whole book, and not about that line.
  const isOfSettings = linksFields() && Boolean(revealField || field?.keys.length === 0 || elsewhere || !place);
  const isOfFile = !isOfSettings && hasOwnKeys(file);
  const about = field ?? elsewhere ?? { section: sectionReading(state, file ?? "") };
  return [
    ...explained(problem, { ...about, isOfFile }),
    !isOfSettings && place && element("p", { class: "place" }, place),
    !isOfSettings && line && element("pre", {}, line),
    element(
      "p",
      { class: "place" },
      state.view && "The pages shown are from before this. ",
      revealField && button({ class: "link" }, revealField, "Go to the setting"),
      elsewhere && linkTo(elsewhere, `Go to the setting, in “${elsewhere.book}”`),
    ),
  ].map((one) => one || null);
}

/**
 * @param {State} state
 * @param {(() => void) | null} revealField Null unless the error also stands beside a field.
 */
export function showBanner(state, revealField) {
  const { problem, view, stage, editor } = state;
  // The form's words for it are on their way.
  const isEarly = editor !== null && !linksFields();
  banner.hidden = problem === null || ((editor?.hasSpec === false || isEarly) && stage !== "stopped");
  redraw(banner, [problem, view !== null, revealField !== null, linksFields()], () =>
    problem ? lines(problem, state, revealField) : [],
  );
}
