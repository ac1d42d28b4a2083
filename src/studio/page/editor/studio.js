// All that the studio adds to the preview.

import { bookCalled } from "../books.js";
import { button, byId, element, onPress, setAvailable, takesKeys } from "../dom.js";
import { current } from "../feed.js";
import { explained, linkFieldsWith } from "../messages.js";
import { warn, warnWhile } from "../notices.js";
import { onPuzzlePressed } from "../viewer/sheet.js";
import { redrawMarks } from "../viewer/viewer.js";
import { capitalised } from "../words.js";
import { edit, hasBacklog, send } from "./changes.js";
import { retryRefused } from "./draft.js";
import { reveal } from "./field.js";
import { BookForm } from "./form.js";
import { offerToReplace, showKeeping } from "./keeping.js";
import { fieldFinder } from "./mentions.js";
import { showStarters } from "./starters.js";

/** @import { Book } from "../books.js" */
/** @import { State } from "../types.js" */

const WAYS = /** @type {const} */ (["undo", "redo"]);
const pane = byId("editor", HTMLElement);
const absence = element("p", { class: "absence" });

/** Each book keeps its form, with its folds and whatever is not saved yet. @type {WeakMap<Book, BookForm>} */
const forms = new WeakMap();
/** @type {BookForm | null} */
let shown = null;
/** The last loss that the user was told of. @type {string | null} */
let toldLoss = null;

/** @param {"undo" | "redo"} way */
function goBack(way) {
  return send(`/${way}`, () => ({})).catch(warn);
}

export function startStudio() {
  linkFieldsWith(fieldFinder(() => shown));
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
  byId("history", HTMLElement).hidden = !editor || (!editor.hasSpec && !editor.redo);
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

/** @param {State} state */
function showForm(state) {
  const { editor, spec, stage } = state;
  const book = bookCalled(state.book);
  if (!editor?.form) {
    // The form outlasts a slip in a text editor, so that its folds and its place are kept.
    shown = forms.get(book) ?? null;
    const isBroken = editor && !editor.isToml;
    absence.textContent = isBroken
      ? `The form comes back once ${spec} is mended in a text editor.`
      : stage === "failed"
        ? "Choose a book above, or make a new one."
        : "";
    if (shown) shown.element.hidden = true;
    pane.replaceChildren(absence, ...(shown ? [shown.element] : []));
    return;
  }
  shown = forms.get(book) ?? new BookForm();
  forms.set(book, shown);
  if (!shown.element.isConnected) pane.replaceChildren(shown.element);
  absence.remove();
  shown.element.hidden = false;
  shown.element.inert = stage === "stopped";
  shown.show(editor.form, state);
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
  showForm(state);
  retryRefused();
  if (isJustStarted) {
    byId("spreads", HTMLElement).focus();
    shown?.focusFirst();
  }
  if (!state.editor?.form || !shown) return null;
  const form = shown;
  const path = state.problem?.field;
  return form.placeFault(state.problem) && path ? () => reveal(form.find(path)) : null;
}
