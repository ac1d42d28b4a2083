// Why the book cannot be made, over the last pages that could.

import { button, byId, element, redraw } from "./dom.js";
import { explained } from "./messages.js";

/** @import { State } from "./types.js" */

const banner = byId("error", HTMLElement);

/**
 * @param {State} state
 * @param {(() => void) | null} revealField Null unless the error also stands beside a field.
 */
export function showBanner({ problem, view, stage, editor }, revealField) {
  banner.hidden = problem === null || (editor?.hasSpec === false && stage !== "stopped");
  redraw(banner, [problem, view !== null, revealField !== null], () => {
    if (!problem) return [];
    const context = { section: problem.field?.section ?? null, isLiteral: !revealField };
    return [
      ...explained(problem, context),
      !revealField && problem.place && element("p", { class: "place" }, problem.place),
      !revealField && problem.line && element("pre", {}, problem.line),
      element(
        "p",
        { class: "place" },
        view && "The pages shown are from before this. ",
        revealField && button({ class: "link" }, revealField, "Go to the setting"),
      ),
    ].map((line) => line || null);
  });
}
