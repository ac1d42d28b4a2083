// Controls that choose one thing from a list: a name, a file, yes or no.

import { element, redraw } from "../../dom.js";
import { isSameName } from "../../words.js";
import { addFiles, endingOf, filePicker } from "../files.js";
import { editLink, writeButton } from "../text/buttons.js";
import { asList } from "../values.js";
import { tieText } from "./typed.js";

/** @import { Choices, Offered } from "../../types.js" */
/** @import { Control, Field, Scope } from "../field.js" */

/** The choice that brings a box to type a size in. */
const ANOTHER = "another";

/**
 * What can be chosen. A section's kind narrows its sizes, levels and techniques, and may suggest more.
 * @param {Field} field
 * @param {Choices | null} choices
 * @param {Scope} scope
 * @returns {Offered[]}
 */
export function offered(field, choices, { section, state }) {
  /** @type {Record<string, Offered[] | undefined>} */
  const narrowed = section
    ? { size: section.sizes, level: section.levels, cycle: section.levels, requires: section.techniques }
    : {};
  const books = choices?.hasBooks ? state.books.filter((book) => book !== state.book) : [];
  const files = (state.editor?.files ?? []).filter((name) => choices?.endings.includes(endingOf(name)));
  const { key } = field.definition;
  // What is set for several sections is offered as the first that takes it has it.
  const takers = [section, ...(state.editor?.form?.sections ?? [])];
  const suggested = takers.map((own) => own?.suggestions[key]).find(Boolean);
  const builtIn = narrowed[key] ?? suggested ?? choices?.builtIn ?? [];
  return [...builtIn, ...[...books, ...files].map((name) => ({ value: name, label: name }))];
}

/**
 * The option that a spec's spelling means, or else one made up for it.
 * @param {Offered[]} options
 * @param {string} value
 */
export function optionFor(options, value) {
  const exact = options.find((option) => option.value === value);
  return (
    exact ??
    options.find((option) => !value.includes(".") && isSameName(option.value, value)) ?? { value, label: value }
  );
}

/**
 * A button that stores a file of the user's and makes it the field's value.
 * @param {Field} field
 * @param {string[]} endings
 * @param {string} label
 */
export function ownFile(field, endings, label) {
  return filePicker({ label, endings, isMultiple: false, zone: field.element }, (files) => {
    void addFiles(field, files, endings, ([file]) => file?.name);
  });
}

/**
 * Where a field's inherited value comes from.
 * @param {Field} field
 * @param {Scope} scope
 */
export function sourceOf({ path, definition: { key } }, { inherited, state }) {
  const form = state.editor?.form;
  if (path.section !== null) return "the whole book";
  return form?.isEdition && path.keys.length === 1 && inherited[key] !== form.shared.values[key]
    ? "the original"
    : "all books";
}

/**
 * @param {Field} field
 * @param {Choices | null} choices Null for a section's size.
 * @returns {Control}
 */
export function choice(field, choices) {
  const select = element("select", field.ties);
  const other = element("input", {
    type: "text",
    autocomplete: "off",
    "aria-label": `Another: ${field.definition.label}`,
    hidden: "",
  });
  const showOther = tieText(field, other);
  /** The field's value, as JSON. */
  let value = "";
  /** The value when another size was asked for. The box stays until that changes. @type {string | null} */
  let askedOver = null;
  select.onchange = () => {
    askedOver = select.value === ANOTHER ? value : null;
    other.hidden = askedOver === null;
    if (other.hidden) void field.saveValue(select.value || null);
  };
  const endings = choices?.endings ?? [];
  const writer = endings.includes("md") && writeButton(field, null);
  const picker = endings.length > 0 && ownFile(field, endings, "Choose a file…");
  const box = element("div", { class: writer ? "control wrapping" : "control" }, select, other, writer, picker);
  const link = editLink(field);
  return {
    element: picker ? element("div", {}, box, link.element) : box,
    show(scope) {
      const options = offered(field, choices, scope);
      const [own] = asList(field.ownValue(scope));
      const [inherited] = asList(scope.inherited[field.definition.key]);
      const usual = field.definition.default ?? (choices ? null : scope.section?.size);
      const example = choices ? choices.other : scope.section?.hasOtherSizes === false ? null : "10x12";
      const chosen =
        own === undefined && (inherited !== undefined || !usual) ? null : optionFor(options, own ?? usual ?? "");
      const isAnother = Boolean(example) && chosen !== null && !options.includes(chosen);

      const all = [...options];
      if (inherited !== undefined)
        all.unshift({ value: "", label: `As for ${sourceOf(field, scope)}: ${optionFor(options, inherited).label}` });
      else if (!usual) all.unshift({ value: "", label: field.unset });
      if (example) all.push({ value: ANOTHER, label: "Another size…" });
      else if (chosen && !all.includes(chosen)) all.push(chosen);
      redraw(select, all, () => all.map(({ value, label }) => new Option(label, value)));

      link.show(own ?? inherited, scope);
      other.placeholder = example ?? "";
      value = JSON.stringify(own ?? null);
      if (askedOver !== value) askedOver = null;
      const isUnsaved = !other.hidden && field.draft.attempt !== null;
      const isTypingAnother = askedOver !== null || document.activeElement === other || isUnsaved;
      other.hidden = !isAnother && !isTypingAnother;
      select.value = other.hidden ? (chosen?.value ?? "") : ANOTHER;
      showOther(other.hidden ? undefined : own);
    },
  };
}

/** @param {string | undefined} value */
function truthOf(value) {
  return value === undefined ? undefined : ["true", "yes", "on"].some((word) => isSameName(word, value));
}

/**
 * A box to tick; or, where the book decides unless it is told, a list with a third choice.
 * @param {Field} field
 * @returns {Control}
 */
export function toggle(field) {
  if (field.definition.default === null) {
    const builtIn = [
      { value: "true", label: "Yes" },
      { value: "false", label: "No" },
    ];
    return choice(field, { builtIn, endings: [], hasBooks: false, isBuiltInAlone: false, other: null });
  }
  const box = element("input", { type: "checkbox", ...field.ties });
  let usual = false;
  box.onchange = () => void field.saveValue(box.checked === usual ? null : String(box.checked));
  field.element.classList.add("ticked");
  return {
    element: box,
    show(scope) {
      usual = truthOf(asList(field.fallback(scope))[0]) ?? false;
      box.checked = truthOf(asList(field.ownValue(scope))[0]) ?? usual;
    },
  };
}
