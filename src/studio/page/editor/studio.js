// All that the studio adds to the preview.

import { byId, element, setAvailable, takesKeys } from "../dom.js";
import { current } from "../feed.js";
import { linkFieldsWith } from "../messages.js";
import { warn } from "../notices.js";
import { bringForward } from "../panes.js";
import { beforeEachDownload } from "../report/downloads.js";
import { onPuzzlePressed } from "../viewer/sheet.js";
import { remark } from "../viewer/viewer.js";
import { catalogue } from "./catalogue.js";
import { allSent, edit, isSending, send } from "./changes.js";
import { BookForm, reveal } from "./form.js";
import { freezeButton, offerToReplace, showKeeping } from "./keeping.js";
import { showStarters } from "./starters.js";

/** @import { State } from "../types.js" */
/** @import { FieldFinder } from "../messages.js" */

const pane = byId("editor", HTMLElement);
const [undoButton, redoButton] = [byId("undo", HTMLElement), byId("redo", HTMLElement)];
const absence = element("p", { class: "absence" });

/** @type {{ book: string | null, form: BookForm } | null} */
let shown = null;

/** @type {FieldFinder} */
function findField(name, section) {
  if (!current().editor) return null;
  if (name.startsWith("puzzlebook freeze")) {
    const toButton = () => {
      bringForward("finish", byId("report", HTMLElement));
      freezeButton.focus();
    };
    return { label: name.endsWith("--force") ? "Unfreeze" : "Freeze", reveal: toButton };
  }
  const cover = catalogue.bookKeys.find(({ key }) => key === "cover")?.control;
  const ofSection = catalogue.sectionKeys.find(({ key }) => key === name);
  const ofBook = catalogue.bookKeys.find(({ key }) => key === name);
  const ofCover = cover?.type === "table" ? cover.keys.find(({ key }) => key === name) : undefined;
  const definition = ofBook ?? ofSection ?? ofCover;
  if (!definition) return null;
  const keys = definition === ofCover ? ["cover", name] : [name];
  const path = { section: definition === ofSection ? section : null, keys };
  return { label: definition.label, reveal: () => reveal(shown?.form.find(path) ?? null) };
}

/** @param {"undo" | "redo"} way */
function goBack(way) {
  send(`/${way}`, () => ({})).catch(warn);
}

export function startStudio() {
  linkFieldsWith(findField);
  beforeEachDownload(allSent);
  onPuzzlePressed((puzzle, view) => void offerToReplace(puzzle, view));
  remark();
  undoButton.onclick = () => goBack("undo");
  redoButton.onclick = () => goBack("redo");
  byId("add-book", HTMLElement).onclick = () => void edit(() => "addBook").catch(warn);
  // Leaving a box saves what is typed in it.
  addEventListener("beforeunload", () =>
    document.activeElement?.dispatchEvent(new Event("focusout", { bubbles: true })),
  );
  addEventListener("keydown", (event) => {
    // In a box, these undo the typing, and the file follows.
    const isTyping = takesKeys(event.target) && !(event.target instanceof HTMLSelectElement);
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
    event.preventDefault();
    goBack(key === "y" || event.shiftKey ? "redo" : "undo");
  });
}

/** @param {State} state */
function showHistory({ editor }) {
  byId("history", HTMLElement).hidden = !editor || (!editor.hasSpec && !editor.redo);
  byId("add-book", HTMLElement).hidden = !editor?.isToml;
  for (const [button, verb, step] of /** @type {const} */ ([
    [undoButton, "Undo", editor?.undo],
    [redoButton, "Redo", editor?.redo],
  ])) {
    setAvailable(button, Boolean(step));
    button.title = step ? `${verb} ${step}` : "";
  }
}

/** @param {State} state */
function showForm(state) {
  const { editor, book, spec, stage } = state;
  if (!editor?.form) {
    // The form outlasts a slip in a text editor, so that its folds and its place are kept.
    if (shown?.book !== book) shown = null;
    const isBroken = editor && !editor.isToml;
    absence.textContent = isBroken
      ? `The form comes back once ${spec} is mended in a text editor.`
      : stage === "failed"
        ? "Choose a book above, or make a new one."
        : "";
    if (shown) shown.form.element.hidden = true;
    pane.replaceChildren(absence, ...(shown ? [shown.form.element] : []));
    return;
  }
  // A book that has only been renamed keeps its form, and the focus in it.
  const isRenamed = isSending() && shown?.book && !state.books.includes(shown.book);
  if (!shown || (shown.book !== book && !isRenamed)) {
    shown = { book, form: new BookForm() };
    pane.replaceChildren(shown.form.element);
  }
  shown.book = book;
  absence.remove();
  shown.form.element.hidden = false;
  shown.form.element.inert = stage === "stopped";
  shown.form.show(editor.form, state);
}

/**
 * @param {State} state
 * @returns {(() => void) | null} What brings the field of the state's error into view, if it has one.
 */
export function showStudio(state) {
  const isJustStarted = showStarters(state);
  showHistory(state);
  showKeeping(state);
  showForm(state);
  if (isJustStarted) {
    byId("spreads", HTMLElement).focus();
    pane.querySelector("input")?.focus();
  }
  if (!state.editor?.form || !shown) return null;
  const { form } = shown;
  const path = state.problem?.field;
  return form.placeFault(state.problem) && path ? () => reveal(form.find(path)) : null;
}
