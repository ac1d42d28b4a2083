// One printed word that the user has changed: a box for its text, or one for each of its forms.

import { button, element, rearrange, signButton } from "../../dom.js";
import { Field, pathWithin } from "../field.js";
import { asTable } from "../values.js";
import { typed } from "./typed.js";

/** @import { KeyPath, Value, Vocabulary, Word } from "../../types.js" */
/** @import { Scope } from "../field.js" */

/** So much of a long text is enough to know it by. */
const LONGEST_LABEL = 60;
/** The server names this many numbers for a plural form that has more. */
const MOST_EXAMPLES = 4;
const OTHER = "other";
const MONTH_FORMS = new Map([
  ["alone", "On its own"],
  ["in_date", "In a date"],
]);

/** @param {string} text */
function shortened(text) {
  return text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL)}…` : text;
}

/**
 * The label of each form that a word may have in the book's language.
 * @param {Word} word
 * @param {Vocabulary["plurals"]} plurals
 * @returns {Map<string, string>}
 */
function formsOf({ has }, plurals) {
  if (has !== "plurals") return has === "month" ? MONTH_FORMS : new Map();
  // A form that only millions take is of no use in a book.
  const useful = plurals.filter(({ form, numbers }) => form === OTHER || numbers.length > 0);
  const label = (/** @type {number[]} */ numbers) =>
    `For ${numbers.join(", ")}${numbers.length === MOST_EXAMPLES ? "…" : ""}`;
  return new Map(useful.map(({ form, numbers }) => [form, form === OTHER ? "For any other number" : label(numbers)]));
}

/**
 * @param {Field} field
 * @param {string} label
 */
function relabel(field, label) {
  field.definition.label = label;
  const shown = field.element.querySelector(":scope > .label");
  if (shown && shown.textContent !== label) shown.textContent = label;
}

export class OwnWord {
  /** @param {KeyPath} path */
  constructor(path) {
    const key = path.keys.at(-1) ?? "";
    this.field = new Field(
      { key, label: "", help: "", default: null, control: { type: "text-or-blank" } },
      path,
      typed,
    );
    this.element = this.field.element;
    this.element.classList.add("word");
    /** @type {Map<string, Field>} */
    this.forms = new Map();
    this.formBoxes = element("div", { class: "forms" });
    /** What its text becomes when it is given forms. @type {Value} */
    this.asForms = {};
    this.split = button({ class: "link" }, () => this.giveForms());
    this.remove = signButton("×", "", () => this.field.saveValue(null));
    this.field.control.element.after(this.remove, this.formBoxes, this.split);
  }

  /** A box that has been emptied stays while it is being typed in, and so does one that is not saved yet. */
  get isInUse() {
    const isTypedIn = document.activeElement?.matches("[type=text]") && this.element.contains(document.activeElement);
    return isTypedIn || [this.field, ...this.forms.values()].some(({ draft }) => draft.attempt !== null);
  }

  focus() {
    const box = [...this.element.querySelectorAll("input")].find((one) => one.offsetParent !== null);
    box?.focus();
    box?.select();
  }

  async giveForms() {
    const saving = this.field.saveValue(this.asForms);
    this.focus();
    await saving;
  }

  /** @param {string} form */
  formField(form) {
    const made =
      this.forms.get(form) ??
      new Field(
        { key: form, label: "", help: "", default: null, control: { type: "text" } },
        pathWithin(this.field.path, form),
        typed,
      );
    this.forms.set(form, made);
    return made;
  }

  /**
   * @param {Scope} scope
   * @param {Value | undefined} value
   * @param {Word} usual What is printed without it.
   * @param {Vocabulary["plurals"]} plurals
   */
  show(scope, value, usual, plurals) {
    const { field } = this;
    const { key } = field.definition;
    // The field shows itself again when its draft changes, and its forms must follow.
    field.refresh = () => this.show(scope, value, usual, plurals);
    const label = `“${shortened(usual.text)}”`;
    relabel(field, label);
    this.remove.title = this.remove.ariaLabel = `Back to ${label}`;
    field.show({ ...scope, values: { [key]: value }, inherited: { [key]: usual.text } });

    const own = field.ownValue({ ...scope, values: { [key]: value } });
    const given = asTable(own);
    const hasForms = own === given;
    const labels = formsOf(usual, plurals);
    field.control.element.hidden = hasForms;
    this.split.hidden = hasForms || labels.size < 2;
    this.split.textContent = usual.has === "month" ? "Word it differently in a date" : "Word it differently by number";
    const text = typeof own === "string" ? own : usual.text;
    this.asForms = usual.has === "month" ? { alone: text, in_date: text } : { [OTHER]: text };

    // A form that the language lacks has a box too, so that it can be emptied.
    const names = hasForms ? [...new Set([...labels.keys(), ...Object.keys(given)])] : [];
    const boxes = names.map((form) => this.formField(form));
    rearrange(this.formBoxes, boxes);
    for (const box of boxes) {
      const form = box.definition.key;
      relabel(box, labels.get(form) ?? `For “${form}”`);
      box.show({ ...scope, values: given, inherited: { [form]: given[OTHER] } });
    }
  }
}
