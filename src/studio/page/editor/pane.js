// What stands in the form's pane: the book's own settings, those that all books share, or a text.

import { bookCalled } from "../books.js";
import { button, byId, element, redraw } from "../dom.js";
import { current } from "../feed.js";
import { warn } from "../notices.js";
import { reveal } from "./field.js";
import { BookForm } from "./form.js";
import { offerToRemove } from "./removal.js";
import { SharedForm } from "./shared.js";
import { TextFile } from "./text/file.js";
import { closeText, editSpec, isWriting, openText, showText, textSlot } from "./text/slot.js";

/** @import { Book } from "../books.js" */
/** @import { State } from "../types.js" */

const pane = byId("editor", HTMLElement);
const ownTab = button({ id: "this-book" }, () => turnTo(false), "This book");
const sharedTab = button({ id: "all-books" }, () => turnTo(true), "All books");
const tabs = element("span", { class: "tabs", role: "group", "aria-label": "Whose settings" }, ownTab, sharedTab);
const textButton = button({ id: "edit-spec", class: "link" }, () => editSpec().catch(warn), "Edit as text");
const head = element("header", { class: "row" }, tabs, textButton);
const absence = element("p", { class: "absence" });
const pointer = element("p", { class: "problem", id: "text-at-fault" });
const holder = element("div");
const foot = element(
  "footer",
  {},
  button({ id: "remove-book" }, () => removeBook().catch(warn), "Remove this book…"),
);

/** Each book keeps its form, with its folds and whatever is not saved yet. @type {WeakMap<Book, BookForm>} */
const forms = new WeakMap();
/** @type {BookForm | null} */
let own = null;
/** It is made when it is first asked for. @type {SharedForm | null} */
let shared = null;
let isSharedInView = false;

export function formInView() {
  return isSharedInView ? shared : own;
}

/** @param {boolean} isShared */
function turnTo(isShared) {
  if (isShared === isSharedInView) return;
  isSharedInView = isShared;
  if (isShared) shared ??= new SharedForm(() => own);
  showPane(current());
  pane.scrollTop = 0;
}

async function removeBook() {
  if (!(await offerToRemove())) return;
  if (current().editor?.hasSpec) ownTab.focus();
  else byId("undo", HTMLElement).focus();
}

export function startPane() {
  pane.replaceChildren(head, absence, pointer, holder, foot, textSlot);
  pane.addEventListener("reveal", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    turnTo(shared?.element.contains(target) ?? false);
    if (isWriting()) void closeText().then((isClosed) => isClosed && reveal(target));
  });
}

/** @param {State} state */
function whyThereIsNoForm({ editor, spec, stage, books }) {
  if (!editor || editor.form) return "";
  if (!editor.isToml) return `The form comes back once ${spec} is mended.`;
  if (books.length === 0) return `There is no book in ${spec}. Press “New book” to add one.`;
  return stage === "failed" ? "Choose a book above, or make a new one." : "";
}

/**
 * An error that no field can mend leads to the text that has it.
 * @param {State} state
 */
function showTextAtFault({ problem, editor, spec }) {
  const path = `/${problem?.file?.replaceAll("\\", "/")}`;
  const names = editor?.form && !problem?.field && !problem?.elsewhere ? [spec, ...editor.form.textFiles] : [];
  const name = names.find((own) => path.endsWith(`/${own}`));
  const open = () => openText(new TextFile(name === spec ? null : (name ?? null))).catch(warn);
  redraw(pointer, name ?? null, () =>
    name ? [`There is an error in ${name}. `, button({ class: "link" }, open, "Edit its text")] : [],
  );
}

/** @param {State} state */
function showForms(state) {
  const { form } = state.editor ?? {};
  const book = bookCalled(state.book);
  // A form outlasts a slip in the text, so that its folds and its place are kept.
  own = forms.get(book) ?? (form ? new BookForm() : null);
  if (own) forms.set(book, own);
  if (own?.element.parentElement !== holder) holder.replaceChildren(...(own ? [own.element] : []));
  if (shared && !shared.element.isConnected) holder.after(shared.element);
  for (const one of [own, shared]) {
    if (!one) continue;
    one.element.hidden = !form || one !== formInView();
    one.element.inert = state.stage === "stopped";
    if (form) one.show(form, state);
  }
}

/**
 * @param {State} state
 * @returns {(() => void) | null} What brings the field of the state's error into view, if it has one.
 */
export function showPane(state) {
  const hasForm = Boolean(state.editor?.form);
  if (!state.editor?.hasSpec) isSharedInView = false;
  pane.classList.toggle("is-shared", isSharedInView);
  ownTab.ariaPressed = String(!isSharedInView);
  sharedTab.ariaPressed = String(isSharedInView);
  tabs.hidden = !hasForm;
  foot.hidden = !hasForm || isSharedInView;
  head.inert = foot.inert = state.stage === "stopped";
  const reason = whyThereIsNoForm(state);
  redraw(absence, reason, () => [reason]);
  absence.hidden = reason === "";
  showTextAtFault(state);
  showForms(state);
  showText(state);

  const path = state.problem?.field;
  if (!hasForm || !own) return null;
  shared?.placeFault(path && shared.holds(path) ? state.problem : null);
  return own.placeFault(state.problem) && path ? () => reveal(formInView()?.find(path) ?? null) : null;
}
