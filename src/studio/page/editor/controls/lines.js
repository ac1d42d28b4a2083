// Boxes of several lines: texts that are one to a line, and the user's own list of words.

import { element, redraw, setText, signButton } from "../../dom.js";
import { addFiles, endingOf, filePicker } from "../files.js";
import { editButton, isEditable } from "../text/buttons.js";
import { asList } from "../values.js";
import { offered, sourceOf } from "./choice.js";
import { PAUSE_MS, typing } from "./typing.js";

/** @import { Choices, Value } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

export const HOW_TO_LIST = "Type or paste them: one to a line, with commas, or from a spreadsheet";
/** A box grows with its text, up to so many lines. */
const MOST_ROWS = 14;

/**
 * @param {Field} field
 * @param {object} options
 * @param {number} options.leastRows
 * @param {(value: Value | undefined) => string} options.toText
 * @param {(text: string) => Value | undefined} options.toValue
 */
function growingBox(field, { leastRows, toText, toValue }) {
  const box = element("textarea", { ...field.ties, autocomplete: "off", autocapitalize: "off" });
  const read = () => toText(toValue(box.value));
  const showText = typing(field, box, {
    pause: PAUSE_MS.values,
    read,
    write(text) {
      if (read() !== text) setText(box, text);
    },
    save: (text, how) => field.save(() => toValue(text) ?? null, how),
  });
  /** @param {Value | undefined} value */
  const show = (value) => {
    showText(toText(value));
    box.rows = Math.min(MOST_ROWS, Math.max(leastRows, box.value.split("\n").length));
  };
  return { box, show };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function texts(field) {
  const toText = (/** @type {Value | undefined} */ value) => asList(value).join("\n").trim();
  const toValue = (/** @type {string} */ text) => {
    const all = text.split("\n").flatMap((line) => line.trim() || []);
    return all.length > 1 ? all : all[0];
  };
  // A spec's one text may have blank lines in it, which the box would never give back.
  const { box, show } = growingBox(field, { leastRows: 2, toText: (own) => toText(toValue(toText(own))), toValue });
  return {
    element: element("div", { class: "control" }, box),
    show(scope) {
      show(field.ownValue(scope));
      box.placeholder = toText(field.fallback(scope)) || "One to a line";
    },
  };
}

/**
 * An array's item as a line that means the same. Its clue comes after a tab.
 * @param {string} item
 */
function asLine(item) {
  if (item.startsWith("# ")) return item;
  const [word = "", ...clue] = item.split("\t");
  const whole = /[,;:|]/.test(word) ? `"${word}"` : word;
  return clue.length > 0 ? `${whole}: ${clue.join(" ")}` : whole;
}

/**
 * What starts a list stays, since a tab there is a spreadsheet's empty cell.
 * @param {Value | undefined} value
 */
function listAsText(value) {
  const items = asList(value);
  return (items.length > 1 ? items.map(asLine) : items).join("\n").trimEnd();
}

/**
 * A list of several lines ends with a line break, so that the spec's quotes close on a line of their own.
 * @param {string} typed
 */
function listAsValue(typed) {
  const text = typed.trimEnd();
  return text.includes("\n") ? `${text}\n` : text || undefined;
}

/**
 * A box for the list, or else a row for each file that holds it.
 * @param {Field} field
 * @param {Choices} choices
 * @returns {Control}
 */
export function wordList(field, choices) {
  const { endings } = choices;
  const { box, show } = growingBox(field, { leastRows: 4, toText: listAsText, toValue: listAsValue });
  const typed = element("div", { class: "control" }, box);
  const rows = element("ol", { class: "rows" });
  /** @type {string[]} */
  let files = [];
  const asValue = (/** @type {string[]} */ names) => (names.length > 1 ? names : (names[0] ?? null));
  const row = (/** @type {string} */ name, /** @type {boolean} */ canEdit) => {
    const remove = async () => {
      await field.saveValue(asValue(files.filter((other) => other !== name)));
      field.focus();
    };
    const parts = [element("span", {}, name), canEdit && editButton(field, name)];
    return element("li", { class: "row" }, ...parts, signButton("×", `Remove: ${name}`, remove));
  };

  const picker = filePicker({ label: "Use a file…", endings, isMultiple: true, zone: field.element }, (chosen) => {
    void addFiles(field, chosen, endings, (stored) => asValue(stored.map(({ name }) => name)) ?? undefined);
  });
  const stored = element("select", { "aria-label": `A file that you have added: ${field.definition.label}` });
  stored.onchange = () => void (stored.value && field.saveValue(stored.value));

  return {
    element: element("div", {}, rows, typed, element("div", { class: "control" }, picker, stored)),
    show(scope) {
      const [own, inherited] = [field.ownValue(scope), field.fallback(scope)];
      const isFile = (/** @type {string} */ item) =>
        item.includes(".") && !/[\n\t]/.test(item) && endings.includes(endingOf(item));
      const areFiles = own !== undefined && asList(own).every(isFile);
      // A file's name that is being typed stays in the box until that is left.
      typed.hidden = areFiles && !(document.activeElement === box && box.value.trim() === own);
      files = typed.hidden ? asList(own) : [];
      const editable = files.filter((name) => isEditable(name, scope));
      redraw(rows, [files, editable], () => files.map((name) => row(name, editable.includes(name))));
      show(own);
      box.placeholder =
        inherited === undefined ? HOW_TO_LIST : `As for ${sourceOf(field, scope)}:\n${listAsText(inherited)}`;

      const names = offered(field, choices, scope).map(({ value }) => value);
      redraw(stored, names, () => [
        new Option("Or one that is here…", ""),
        ...names.map((name) => new Option(name, name)),
      ]);
      stored.value = files.length === 1 && names.includes(files[0] ?? "") ? (files[0] ?? "") : "";
      stored.hidden = names.every((name) => files.includes(name));
    },
  };
}
