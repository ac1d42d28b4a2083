// The one text that is open, which takes the form's place so that the pages stay in view.

import { byId, element } from "../../dom.js";
import { current } from "../../feed.js";
import { allSent } from "../../saving.js";
import { TextEditor } from "./editor.js";
import { TextFile } from "./file.js";

/** @import { State } from "../../types.js" */
/** @import { Field } from "../field.js" */

/**
 * @typedef {object} OpenText
 * @property {TextEditor} editor
 * @property {boolean} isUnasked It opened by itself, because the spec has no form.
 * @property {() => void} goBack It restores the form's place and its focus.
 */

export const textSlot = element("div", { class: "text-slot" });
const pane = byId("editor", HTMLElement);
/** @type {OpenText | null} */
let open = null;
/** The build at which the open text was last compared with its file. @type {number | null} */
let followed = null;
/** A spec with no form is opened only once, so that it can be closed. */
let isBrokenSpecOffered = false;

export function isWriting() {
  return open !== null;
}

/** @param {OpenText | null} next */
function put(next) {
  const last = open;
  open = next;
  textSlot.replaceChildren(...(next ? [next.editor.element] : []));
  document.body.classList.toggle("is-writing", next !== null);
  if (!next) last?.goBack();
}

/**
 * @param {TextFile} file
 * @param {{ field?: Field, isUnasked?: boolean }} [options]
 */
export async function openText(file, { field, isUnasked = false } = {}) {
  const [opener, { scrollTop }] = [document.activeElement, pane];
  await allSent();
  const editor = new TextEditor(file, await file.read(), closeText);
  if (open) return;
  const goBack = () => {
    pane.scrollTop = scrollTop;
    if (document.activeElement !== document.body) return;
    if (opener instanceof HTMLElement && pane.contains(opener)) opener.focus({ preventScroll: true });
    if (document.activeElement === document.body) field?.focus();
    if (document.activeElement === document.body) byId("edit-spec", HTMLElement).focus({ preventScroll: true });
  };
  put({ editor, isUnasked, goBack });
  // Keys that were meant for the form must not land in the spec.
  if (!isUnasked) editor.box.focus();
  void editor.start();
  // The file may have changed while it was being read.
  followed = null;
  showText(current());
}

export function editSpec() {
  return openText(new TextFile(null));
}

/** @returns {Promise<boolean>} False if the user would rather go on, or if it cannot be saved. */
export async function closeText() {
  const closing = open;
  if (closing && (await closing.editor.mayClose()) && open === closing) put(null);
  return open === null;
}

async function followFile() {
  const following = open;
  if (!following || current().stage === "stopped") return;
  const isThere = await following.editor.follow();
  if (!isThere && open === following && current().stage !== "stopped") put(null);
}

/** @param {State} state */
export function showText({ editor, books, build }) {
  const isBroken = editor !== null && editor.hasSpec && (!editor.isToml || books.length === 0);
  if (!isBroken) {
    isBrokenSpecOffered = false;
    if (open?.isUnasked && !open.editor.isUsed) put(null);
  } else if (!isBrokenSpecOffered && !open) {
    isBrokenSpecOffered = true;
    // If it cannot even be read, the page's own error says why.
    openText(new TextFile(null), { isUnasked: true }).catch(() => null);
  }
  if (followed !== build) void followFile();
  followed = build;
}

// The book in view may not read this file, and then no build tells of a change to it.
addEventListener("focus", () => void followFile());
addEventListener("beforeunload", (event) => {
  if (open?.editor.hasChanges) event.preventDefault();
});
