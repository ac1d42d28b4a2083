// Fields for the keys of a table: which control each gets, and which are folded away.

import { element } from "../dom.js";
import { catalogue } from "./catalogue.js";
import { choice, toggle } from "./controls/choice.js";
import { texts, wordList } from "./controls/lines.js";
import { list } from "./controls/list.js";
import { mix } from "./controls/mix.js";
import { kindPicker, pictureChoice } from "./controls/pictures.js";
import { colour, typed } from "./controls/typed.js";
import { wording } from "./controls/wording.js";
import { Field, pathWithin } from "./field.js";
import { asTable } from "./values.js";

/** @import { Definition, KeyPath, Table } from "../types.js" */
/** @import { Control, Scope } from "./field.js" */

/**
 * @param {Field} field
 * @returns {Control}
 */
function controlFor(field) {
  const { key, control } = field.definition;
  switch (control.type) {
    case "choice":
      if (key === "kind") return kindPicker(field);
      return key === "theme" || key === "design" ? pictureChoice(field, key, control) : choice(field, control);
    case "measure":
      return key === "size" ? choice(field, null) : typed(field);
    case "switch":
      return toggle(field);
    case "colour":
      return colour(field);
    case "list":
      return list(field, control);
    case "texts":
      return texts(field);
    case "word-list":
      return wordList(field, control);
    case "mix":
      return mix(field);
    case "words":
      return wording(field, control);
    case "table":
      return key === "cover" ? cover(field, control.keys) : table(field, control.keys);
    default:
      return typed(field);
  }
}

/**
 * @param {Definition[]} definitions
 * @param {string[]} keys
 */
export function picked(definitions, keys) {
  return keys.flatMap((key) => definitions.filter((definition) => definition.key === key));
}

/**
 * @param {Definition[]} definitions
 * @param {string[]} keys
 */
export function others(definitions, keys) {
  return definitions.filter(({ key }) => !keys.includes(key));
}

/**
 * @param {KeyPath} tablePath
 * @param {Definition[]} common
 * @param {Definition[]} folded
 * @param {string} foldName
 * @returns {Control}
 */
export function fields(tablePath, common, folded = [], foldName = "More") {
  const make = (/** @type {Definition} */ definition) =>
    new Field(definition, pathWithin(tablePath, definition.key), controlFor);
  const all = [...common, ...folded].map(make);
  let rest = all.slice(common.length);
  let isNew = true;
  const contents = element("span", { class: "contents" });
  const fold = element(
    "details",
    { class: "fold" },
    element("summary", {}, foldName, contents),
    ...rest.map((field) => field.element),
  );
  return {
    element: element(
      "div",
      { class: "fields" },
      ...all.slice(0, common.length).map((field) => field.element),
      rest.length > 0 && fold,
    ),
    show(scope) {
      for (const field of all) field.show(scope);
      // Only at first, so that no field jumps away from under the user.
      const isTelling = (/** @type {Field} */ field) =>
        catalogue.commonOnceSet.includes(field.definition.key) && field.ownValue(scope) !== undefined;
      const unfolded = isNew && tablePath.keys.length === 0 ? rest.filter(isTelling) : [];
      fold.before(...unfolded.map((field) => field.element));
      rest = rest.filter((field) => !unfolded.includes(field));
      isNew = false;
      // A fold says what is set inside it, or else what it offers.
      const offered = rest.filter((field) => !field.element.hidden);
      const set = offered.filter((field) => field.ownValue(scope) !== undefined);
      contents.textContent = [...set, ...offered.filter((field) => !set.includes(field))]
        .map((field) => field.definition.label)
        .join(", ");
      fold.hidden = offered.length === 0;
    },
  };
}

/**
 * @param {Field} field
 * @param {Scope} scope
 * @returns {Scope}
 */
function within(field, scope) {
  return { ...scope, values: asTable(field.ownValue(scope)), inherited: asTable(field.fallback(scope)) };
}

/**
 * @param {Field} field
 * @param {Definition[]} keys
 * @returns {Control}
 */
function table(field, keys) {
  const inner = fields(field.path, keys);
  return { element: inner.element, isGroup: true, show: (scope) => inner.show(within(field, scope)) };
}

/**
 * A table whose being there asks for something.
 * @param {Field} field
 * @param {Definition[]} keys
 * @returns {Control}
 */
function cover(field, keys) {
  const common = catalogue.commonOnACover;
  const inner = fields(field.path, picked(keys, common), others(keys, common));
  const box = element("input", { type: "checkbox", ...field.ties });
  /** What it last held, so that a second thought loses nothing. @type {Table} */
  let last = {};
  box.onchange = () => void field.saveValue(box.checked ? last : null);
  const caption = element("span");
  return {
    element: element("div", {}, element("label", { class: "check" }, box, caption), inner.element),
    isGroup: true,
    show(scope) {
      if (field.ownValue(scope) !== undefined) last = asTable(field.ownValue(scope));
      // One that every book of the spec has cannot be taken from this one.
      box.disabled = field.fallback(scope) !== undefined;
      caption.textContent = box.disabled ? "Make a cover, as all books do" : "Make a cover";
      box.checked = box.disabled || field.ownValue(scope) !== undefined;
      const isFirstPage = scope.state.view?.usual.front_matter?.[0] === "cover";
      inner.element.hidden = !box.checked && !isFirstPage;
      inner.show({ ...within(field, scope), isOff: inner.element.hidden });
    },
  };
}
