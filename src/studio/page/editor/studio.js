// All that the studio adds to the preview.

import { button, byId, element, onPress, setAvailable, takesKeys } from "../dom.js";
import { current } from "../feed.js";
import { explained, linkFieldsWith } from "../messages.js";
import { warn, warnWhile } from "../notices.js";
import { onPuzzlePressed } from "../viewer/sheet.js";
import { redrawMarks } from "../viewer/viewer.js";
import { capitalised } from "../words.js";
import { edit, hasBacklog, send } from "./changes.js";
import { retryRefused } from "./draft.js";
import { offerToReplace, showKeeping } from "./keeping.js";
import { fieldFinder } from "./mentions.js";
import { formInView, showPane, startPane } from "./pane.js";
import { showStarters } from "./starters.js";

/** @import { State } from "../types.js" */

const WAYS = /** @type {const} */ (["undo", "redo"]);
/** The last loss that the user was told of. @type {string | null} */
let toldLoss = null;

/** @param {"undo" | "redo"} way */
function goBack(way) {
  return send(`/${way}`, () => ({})).catch(warn);
}

export function startStudio() {
  startPane();
  linkFieldsWith(fieldFinder(formInView));
  onPuzzlePressed(offerToReplace);
  redrawMarks();
  // Each of several quick clicks on these is meant.
  for (const way of WAYS) byId(way, HTMLElement).onclick = () => goBack(way);
  onPress(byId("add-book", HTMLElement), () => edit(() => "addBook").catch(warn));
  // The user may have been away to mend the cause, such as a file that was read-only.
  addEventListener("focus", () => retryRefused({ isForced: true }));
  addEventListener("beforeunload", (event) => {
    // Leaving a box saves what is typed in it.
    document.activeElement?.dispatchEvent(new Event("focusout", { bubbles: true }));
    if (hasBacklog()) event.preventDefault();
  });
  addEventListener("keydown", (event) => {
    // In a box, these undo the typing, and the file follows.
    const isTyping = takesKeys(event.target) && !(event.target instanceof HTMLSelectElement);
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
    event.preventDefault();
    void goBack(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

/** @param {State} state */
function showHistory({ editor }) {
  byId("history", HTMLElement).hidden = !editor || (!editor.hasSpec && !editor.undo && !editor.redo);
  byId("add-book", HTMLElement).hidden = !editor?.isToml;
  for (const way of WAYS) {
    setAvailable(byId(way, HTMLElement), Boolean(editor?.[way]));
    byId(way, HTMLElement).title = editor?.[way] ? `${capitalised(way)} ${editor[way]}` : "";
  }
}

/** @param {State} state */
function showLoss({ editor }) {
  const loss = editor?.loss ?? null;
  if (loss === toldLoss) return;
  toldLoss = loss;
  if (loss === null) return;
  const restore = button({ class: "link", id: "restore" }, () => goBack("undo"), "Bring back what was lost");
  warnWhile(
    () => current().editor?.loss === loss,
    [...explained({ message: loss, hints: [] }), element("p", {}, restore, ". The rest of that save is kept.")],
  );
}

/**
 * @param {State} state
 * @returns {(() => void) | null} What brings the field of the state's error into view, if it has one.
 */
export function showStudio(state) {
  const isJustStarted = showStarters(state);
  showHistory(state);
  showKeeping(state);
  showLoss(state);
  const revealFault = showPane(state);
  retryRefused();
  if (isJustStarted) {
    byId("spreads", HTMLElement).focus();
    formInView()?.focusFirst();
  }
  return revealFault;
}
