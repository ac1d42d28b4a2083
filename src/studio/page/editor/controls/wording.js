// The user's own words, in place of some that a book prints.

import { button, element, rearrange, signButton } from "../../dom.js";
import { Field, pathWithin } from "../field.js";
import { asTable } from "../values.js";
import { optionFor } from "./choice.js";
import { typed } from "./typed.js";

/** @import { Choices } from "../../types.js" */
/** @import { Control } from "../field.js" */

/** So much of a long text is enough to know it by. */
const LONGEST_LABEL = 60;

/** @param {string} text */
function shortened(text) {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;
}

/**
 * @param {Field} field
 * @param {Choices} choices Each word's key, with its English as its label.
 * @returns {Control}
 */
export function wording(field, { builtIn }) {
  const rows = element("div", { class: "fields" });
  /** @type {Map<string, Field>} */
  const words = new Map();
  const wordField = (/** @type {string} */ key) => {
    const label = `“${shortened(optionFor(builtIn, key).label)}”`;
    const path = pathWithin(field.path, key);
    const made =
      words.get(key) ??
      new Field({ key, label, help: "", default: null, control: { type: "text-or-blank" } }, path, typed);
    if (!words.has(key)) made.control.element.append(signButton("×", `Back to ${label}`, () => made.saveValue(null)));
    words.set(key, made);
    return made;
  };

  const options = builtIn.map(({ value, label }) => new Option(shortened(label), value));
  const select = element("select", { ...field.ties, "aria-label": "The words to change" }, ...options);
  /** The word whose box is being brought in. @type {string | null} */
  let added = null;
  const change = () => {
    const { value, label } = optionFor(builtIn, select.value);
    const word = wordField(value);
    if (!word.element.isConnected) {
      added = value;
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
      const values = asTable(field.ownValue(scope));
      // A box that has been emptied stays while it is being typed in, and so does one that is not saved yet.
      const isInUse = (/** @type {Field} */ word) =>
        word.element.querySelector("input") === document.activeElement || word.draft.attempt !== null;
      const shown = [...new Set([...words.keys(), ...Object.keys(values)])]
        .map(wordField)
        .filter((word) => word.definition.key in values || word.definition.key === added || isInUse(word));
      rearrange(
        rows,
        shown.map((word) => word.element),
      );
      for (const word of shown) word.show({ ...scope, values, inherited: asTable(field.fallback(scope)) });
    },
  };
}
