// In a narrow window, the form, the pages and the report take turns.

import { byId } from "./dom.js";

/** @typedef {"edit" | "pages" | "finish"} Pane */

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
 * @param {HTMLElement} itsElement
 */
export function bringForward(pane, itsElement) {
  if (itsElement.offsetParent === null) show(pane);
}

/** @param {Pane} side The pane that starts beside the pages. */
export function startPanes(side) {
  for (const button of buttons) button.onclick = () => show(button.dataset.pane ?? "pages");
  show(side);
  if (byId("stage", HTMLElement).offsetParent === null) show("pages");
}
