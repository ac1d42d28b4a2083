// A line over the window, about what has just been done or refused.

import { problemOf } from "./api.js";
import { byId, element, refill, signButton } from "./dom.js";
import { current, listen } from "./feed.js";
import { explained } from "./messages.js";
import { onSavingChange, refusedValues } from "./saving.js";

const SHOWN_MS = 8000;
/** A long notice stays for as long as it takes to read. */
const MS_PER_CHARACTER = 80;

const notice = byId("notice", HTMLElement);
let timer = 0;
/** Whether the cause of the warning that is shown is still there. @type {(() => boolean) | null} */
let isStillSo = null;

export function clearNotice() {
  clearTimeout(timer);
  isStillSo = null;
  notice.replaceChildren();
}

function clearIfOver() {
  if (isStillSo?.() === false) clearNotice();
}

listen(clearIfOver);
onSavingChange(clearIfOver);

/**
 * @param {string} className
 * @param {Node[]} lines
 */
function show(className, lines) {
  clearTimeout(timer);
  isStillSo = null;
  const closer = signButton("×", "Dismiss", clearNotice);
  refill(notice, element("div", { class: `row ${className}` }, element("div", {}, ...lines), closer));
}

/** @param {string} text */
export function tell(text) {
  show("told", [element("p", {}, text)]);
  timer = setTimeout(clearNotice, Math.max(SHOWN_MS, text.length * MS_PER_CHARACTER));
}

/** All that a warning may be about. */
function situation() {
  const { book, build, stage } = current();
  return JSON.stringify([book, build, stage === "stopped", refusedValues().map(({ label }) => label)]);
}

/**
 * It stays until it is dismissed, something else is done, or the book changes.
 * @param {unknown} error
 */
export function warn(error) {
  const then = situation();
  warnWhile(() => situation() === then, explained(problemOf(error)));
}

/**
 * @param {() => boolean} test
 * @param {Node[]} lines
 */
export function warnWhile(test, lines) {
  show("warned", lines);
  isStillSo = test;
}
