// A line over the window, about what has just been done or refused.

import { problemOf } from "./api.js";
import { byId, element, refill, signButton } from "./dom.js";
import { explained } from "./messages.js";

const SHOWN_MS = 8000;

const notice = byId("notice", HTMLElement);
let timer = 0;

export function clearNotice() {
  clearTimeout(timer);
  notice.replaceChildren();
}

/**
 * @param {string} className
 * @param {Node[]} lines
 */
function show(className, lines) {
  clearTimeout(timer);
  refill(
    notice,
    element("div", { class: className }, element("div", {}, ...lines), signButton("×", "Dismiss", clearNotice)),
  );
}

/** @param {string} text */
export function tell(text) {
  show("told", [element("p", {}, text)]);
  timer = setTimeout(clearNotice, SHOWN_MS);
}

/**
 * It stays until it is dismissed, or something else is done.
 * @param {unknown} error
 */
export function warn(error) {
  show("warned", explained(problemOf(error)));
}
