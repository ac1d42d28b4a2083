// The bar at the top: which book is in view, and what is being done to it.

import { isWebPage } from "./adapter.js";
import { byId, redraw } from "./dom.js";
import { switchTo } from "./feed.js";
import { isSaving, refusedValues } from "./saving.js";
import { counted } from "./words.js";

/** @import { State } from "./types.js" */

const books = byId("books", HTMLSelectElement);
const progress = byId("progress", HTMLProgressElement);
const status = byId("status", HTMLElement);

books.onchange = () => void switchTo(books.value);

/** @param {string | null} inView */
function notSaved(inView) {
  const labels = refusedValues().map(({ book, label }) => (book.name === inView ? label : `${label} in ${book.name}`));
  return `Not saved: ${labels.join(", ")}`;
}

/** @param {State} state */
function activity({ revision, stage, progress, check, editor, isStudio, spec, book }) {
  if (isWebPage && revision === null && stage !== "stopped") return "Loading puzzlebook…";
  if (editor?.hasSpec === false) return "";
  if (refusedValues().length > 0 && stage !== "stopped") return notSaved(book);
  if (isSaving()) return "Saving…";
  if (stage === "building" && progress && progress.done < progress.total) {
    return `Making puzzle ${(progress.done + 1).toLocaleString("en")} of ${progress.total.toLocaleString("en")}…`;
  }
  if (stage === "building") return "Setting the pages…";
  if (stage === "checking") return "Checking the pages…";
  if (stage === "stopped") return "Stopped";
  if (stage === "failed") return "The book has an error";
  const errors = check?.findings.filter(({ severity }) => severity === "error").length ?? 0;
  if (errors > 0) return `${counted(errors, "error")} to mend for the printer`;
  if (isStudio && !editor) return "To edit, open the address that the studio printed";
  if (isWebPage) return "Saved in this browser only";
  return editor ? `Saved in ${spec}` : `Up to date with ${spec}`;
}

/** @param {State} state */
export function showBar(state) {
  redraw(books, [state.books, state.book], () => {
    const known = state.books.map((name) => new Option(name, name, false, name === state.book));
    if (state.book === null || state.books.includes(state.book)) return known;
    const missing = new Option(`${state.book} (not found)`, state.book, false, true);
    missing.disabled = true;
    return [missing, ...known];
  });
  byId("book-picker", HTMLElement).hidden = state.books.length === 0 || state.editor?.hasSpec === false;

  progress.hidden = state.stage !== "building" || state.progress === null;
  progress.max = state.progress?.total ?? 1;
  progress.value = state.progress?.done ?? 0;
  const text = activity(state);
  if (status.textContent !== text) status.textContent = text;
  // A reader of the screen need not hear of every puzzle.
  status.ariaBusy = String(isSaving() || state.stage === "building" || state.stage === "checking");
  status.classList.toggle("is-unsaved", refusedValues().length > 0);
  document.body.dataset.stage = state.check?.isRejected ? "rejected" : state.stage;
  document.title = state.view ? `${state.view.title} – puzzlebook` : "puzzlebook";
}
