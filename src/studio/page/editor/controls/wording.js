// The user's own words, in place of some that a book prints.

import { button, element, rearrange, signButton } from "../../dom.js";
import { Field, pathWithin } from "../field.js";
import { asTable } from "../values.js";
import { optionFor } from "./choice.js";
import { typed } from "./typed.js";

/** @import { Choices, Table, Value } from "../../types.js" */
/** @import { Control } from "../field.js" */

/** So much of a long text is enough to know it by. */
const LONGEST_LABEL = 60;

/** @param {string} text */
function shortened(text) {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;
}

/**
 * Each text by its dotted key. A word may be a table of its forms, and may stand in its kind's table.
 * @param {Value | undefined} table
 * @returns {Table}
 */
function byDottedKey(table, prefix = "") {
  const entries = Object.entries(asTable(table)).flatMap(([key, value]) =>
    value === asTable(value) ? Object.entries(byDottedKey(value, `${prefix}${key}.`)) : [[prefix + key, value]],
  );
  return Object.fromEntries(entries);
}

/**
 * @param {Field} field
 * @param {Choices} choices Each word's flat key, with its English as its label.
 * @returns {Control}
 */
export function wording(field, { builtIn }) {
  /** The word that a dotted key sets: `kakuro_rules` for `kakuro.rules`, and `part` for `part.one`. */
  const wordOf = (/** @type {string} */ key) => {
    const [outer = "", inner] = key.split(".");
    const flat = inner === "rules" ? `${outer}_rules` : inner;
    return builtIn.find(({ value }) => value === flat) ?? optionFor(builtIn, outer);
  };

  const rows = element("div", { class: "fields" });
  /** @type {Table} */
  let values = {};
  const isTable = (/** @type {string} */ key) => Object.keys(values).some((own) => own.startsWith(`${key}.`));
  /** @type {Map<string, Field>} */
  const words = new Map();
  const wordField = (/** @type {string} */ key) => {
    const label = `“${shortened(wordOf(key).label)}”${key.includes(".") ? ` (${key})` : ""}`;
    const path = pathWithin(field.path, ...key.split("."));
    const made =
      words.get(key) ??
      new Field({ key, label, help: "", default: null, control: { type: "text-or-blank" } }, path, typed);
    if (!words.has(key)) made.control.element.append(signButton("×", `Back to ${label}`, () => made.saveValue(null)));
    words.set(key, made);
    return made;
  };

  const options = builtIn.map(({ value, label }) => new Option(shortened(label), value));
  const select = element("select", { ...field.ties, "aria-label": "The words to change" }, ...options);
  /** The word whose box is being brought in. @type {Field | null} */
  let added = null;
  const change = () => {
    const { value, label } = optionFor(builtIn, select.value);
    // A kind's name shares its key with the kind's table, and must not take that table's place.
    const newKey = isTable(value) ? `${value}.name` : value;
    const word = wordField(Object.keys(values).find((key) => wordOf(key).value === value) ?? newKey);
    if (!word.element.isConnected) {
      added = word;
      field.refresh();
      added = null;
      void word.saveValue(label);
    }
    word.element.querySelector("input")?.focus();
    word.element.querySelector("input")?.select();
  };

  return {
    element: element("div", {}, rows, element("div", { class: "control" }, select, button({}, change, "Change"))),
    isGroup: true,
    show(scope) {
      values = byDottedKey(field.ownValue(scope));
      // A box that has been emptied stays while it is being typed in, and so does one that is not saved yet.
      const isInUse = (/** @type {Field} */ word) =>
        word.element.querySelector("input") === document.activeElement || word.draft.attempt !== null;
      // A text that has become a table has no box, even then, since typing there would replace the table.
      const shown = [...new Set([...words.keys(), ...Object.keys(values)])]
        .filter((key) => !isTable(key))
        .map(wordField)
        .filter((word) => word.definition.key in values || word === added || isInUse(word));
      rearrange(rows, shown);
      for (const word of shown) word.show({ ...scope, values, inherited: byDottedKey(field.fallback(scope)) });
    },
  };
}
