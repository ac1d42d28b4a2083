// The buttons with which a field offers to write a page, or to edit a file that it names.

import { button, element, redraw } from "../../dom.js";
import { TextFile } from "./file.js";
import { openText } from "./slot.js";

/** @import { Field, Scope } from "../field.js" */

/**
 * @param {TextFile} file
 * @param {Field} field
 */
function openFrom(file, field) {
  return openText(file, { field }).catch((error) => {
    field.draft.report(error);
    field.refresh();
  });
}

/**
 * @param {string | undefined} name
 * @param {Scope} scope
 * @returns {name is string}
 */
export function isEditable(name, { state }) {
  return state.editor?.form?.textFiles.some((own) => own === name) ?? false;
}

/**
 * @param {Field} field
 * @param {string} name
 */
export function editButton(field, name, text = "Edit") {
  const attributes = { class: "link edit-file", "aria-label": `Edit ${name}`, "data-focus": `Edit ${name}` };
  return button(attributes, () => openFrom(new TextFile(name), field), text);
}

/**
 * @param {Field} field
 * @param {(() => string[]) | null} items What the field lists already, if it is a list.
 */
export function writeButton(field, items) {
  return button({ class: "write-page" }, () => openFrom(new TextFile(null, { field, items }), field), "Write a page…");
}

/**
 * For a field that names one file: a link to edit that, whenever it is a text.
 * @param {Field} field
 */
export function editLink(field) {
  const slot = element("span", { class: "edit-slot" });
  const show = (/** @type {string | undefined} */ value, /** @type {Scope} */ scope) => {
    const name = isEditable(value, scope) ? value : null;
    redraw(slot, name, () => [name !== null && editButton(field, name, `Edit ${name}`)]);
  };
  return { element: slot, show };
}
