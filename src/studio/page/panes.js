// In a narrow window, the form, the pages and the report take turns.

import { byId } from "./dom.js";

/** @typedef {keyof typeof PANE_IDS} Pane */

const PANE_IDS = { edit: "editor", pages: "stage", finish: "report" };
const buttons = [...byId("panes", HTMLElement).querySelectorAll("button")];

/** @param {string} pane */
function show(pane) {
  document.body.dataset.pane = pane;
  // Where the pages are always shown, the form and the report share the space beside them.
  if (pane !== "pages") document.body.dataset.side = pane;
  for (const button of buttons) button.setAttribute("aria-pressed", String(button.dataset.pane === pane));
}

/**
 * Brings a pane forward, unless it can be seen already.
 * @param {Pane} pane
 */
export function bringForward(pane) {
  if (byId(PANE_IDS[pane], HTMLElement).offsetParent === null) show(pane);
}

/** @param {Pane} side The pane that starts beside the pages. */
export function startPanes(side) {
  for (const button of buttons) button.onclick = () => show(button.dataset.pane ?? "pages");
  show(side);
  bringForward("pages");
}
