// Controls that are typed in: words, numbers, dates and colours.

import { Refusal } from "../../api.js";
import { element, setText } from "../../dom.js";
import { asList } from "../values.js";
import { PAUSE_MS, typing } from "./typing.js";

/** @import { Value } from "../../types.js" */
/** @import { Control, Field, Scope } from "../field.js" */

/**
 * A value as it is typed. The two ends of a range are a list in a spec.
 * @param {Field} field
 * @param {Value | undefined} value
 */
function toText(field, value) {
  return asList(value).join(field.definition.control.type === "measure" ? "-" : ", ");
}

/**
 * Ties a box to a field's value.
 * @param {Field} field
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @returns {(value: Value | undefined) => void}
 */
export function tieText(field, input) {
  const { type } = field.definition.control;
  const isWords = ["text", "text-or-blank", "paragraphs"].includes(type);
  const toValue = (/** @type {string} */ text) => {
    const items = text
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean);
    if (type === "series") return items.length > 1 ? items : items[0];
    return (isWords ? text : text.trim()) || undefined;
  };
  const read = () => toText(field, toValue(input.value));
  // A date's box that is only partly filled in has no value, as an empty one has none.
  const refusePart = () => {
    throw new Refusal({ message: "this date is not complete", hints: ["give its day, its month and its year"] });
  };
  const show = typing(field, input, {
    pause: isWords ? PAUSE_MS.words : type === "name" ? PAUSE_MS.never : PAUSE_MS.values,
    read,
    write(text) {
      if (read() !== text) setText(input, text);
    },
    save: (text, how) => field.save(input.validity.badInput ? refusePart : () => toValue(text) ?? null, how),
    isComplete: () => type === "date" && /^[1-9]/.test(input.value),
  });
  return (value) => show(toText(field, value));
}

/**
 * What an empty box comes to.
 * @param {Field} field
 * @param {Scope} scope
 */
function placeholder(field, scope) {
  const { key, control } = field.definition;
  if (key === "count" && scope.section) {
    const { total, followsItsMaterial } = scope.section;
    if (followsItsMaterial) return `As many as are needed${total === null ? "" : `: ${total}`}`;
    return String(total ?? "");
  }
  if (control.type === "text-or-blank" && field.ownValue(scope) === "") return "";
  const isOfBook = !scope.isShared && field.path.section === null && field.path.keys.length === 1;
  if (isOfBook && (key === "title" || key === "subtitle")) return scope.state.view?.[key] ?? "";
  const fallback = toText(field, field.fallback(scope));
  return fallback || (control.type === "measure" ? field.unset : "");
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function typed(field) {
  const { control } = field.definition;
  const attributes = { ...field.ties, autocomplete: "off" };
  const input =
    control.type === "paragraphs"
      ? element("textarea", { ...attributes, rows: "5" })
      : element("input", { ...attributes, type: control.type === "date" ? "date" : "text" });
  const showText = tieText(field, input);
  const box = element("div", { class: "control" }, input);

  if (control.type === "measure" && control.examples.length > 0) {
    input.setAttribute("list", `${field.id}-examples`);
    box.append(
      element("datalist", { id: `${field.id}-examples` }, ...control.examples.map((example) => new Option(example))),
    );
  }
  const blank = element("input", { type: "checkbox", "aria-label": `Leave off: ${field.definition.label}` });
  blank.onchange = () => void field.saveValue(blank.checked ? "" : null);
  if (control.type === "text-or-blank") box.append(element("label", { class: "check" }, blank, "Leave off"));

  return {
    element: box,
    show(scope) {
      showText(field.ownValue(scope));
      input.placeholder = placeholder(field, scope);
      blank.checked = (field.ownValue(scope) ?? field.fallback(scope)) === "";
    },
  };
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function colour(field) {
  const text = element("input", { ...field.ties, type: "text", autocomplete: "off", placeholder: field.unset });
  const well = element("input", { type: "color", "aria-label": `Pick: ${field.definition.label}` });
  const showText = tieText(field, text);
  let isPicking = false;
  well.oninput = () => (isPicking = true);
  well.onblur = () => (isPicking = false);
  well.onchange = () => {
    isPicking = false;
    void field.saveValue(well.value);
  };
  return {
    element: element("div", { class: "control" }, well, text),
    show(scope) {
      showText(field.ownValue(scope));
      const [value = ""] = asList(field.ownValue(scope) ?? field.fallback(scope));
      if (isPicking) return;
      well.value = /^#[\da-f]{6}$/i.test(value) ? value : value === "black" ? "#000000" : "#ffffff";
    },
  };
}
