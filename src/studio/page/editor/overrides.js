// The line under a field that says how it stands to what all books share.

import { bookCalled } from "../books.js";
import { button, element, redraw } from "../dom.js";
import { warn } from "../notices.js";
import { counted, isSameName } from "../words.js";
import { catalogue } from "./catalogue.js";
import { edit } from "./changes.js";
import { asList, asTable } from "./values.js";

/** @import { Definition, Form, KeyPath, Override, Table, Value } from "../types.js" */
/** @import { Field, Scope } from "./field.js" */

/** So much of a value is enough to know it by. */
const LONGEST_VALUE = 40;
const names = new Intl.ListFormat("en-GB");

/**
 * @param {string[]} one
 * @param {string[]} other
 */
function isSameKey(one, other) {
  return one.join(".") === other.join(".");
}

/**
 * @param {Value | undefined} value
 * @param {Definition | undefined} definition
 * @returns {string}
 */
function inWords(value, definition) {
  const entries = Object.entries(asTable(value));
  if (entries.length > 0) return entries.map(([key, own]) => `${key} ${inWords(own, undefined)}`).join(", ");
  const control = definition?.control;
  const options = control && "builtIn" in control ? control.builtIn : [];
  const label = (/** @type {string} */ item) => options.find(({ value }) => isSameName(value, item))?.label ?? item;
  const text = asList(value).map(label).join(", ") || "none";
  return control?.type === "switch" ? ({ true: "yes", false: "no" }[text] ?? text) : text;
}

/**
 * A table's value for some keys, with its setting's name if that is not `field`'s own.
 * @param {Table} table
 * @param {string[]} keys
 * @param {Field} field
 */
function described(table, keys, field) {
  const value = keys.reduce((/** @type {Value | undefined} */ outer, key) => asTable(outer)[key], table);
  const rival = isSameKey(keys, field.path.keys) ? undefined : catalogue.sectionKeys.find(({ key }) => key === keys[0]);
  const text = inWords(value, rival ?? field.definition);
  const short = text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
  return rival ? `${rival.label}: ${short}` : short;
}

/**
 * A link that goes away once it has done its work, so it hands the focus to its field.
 * @param {Field} field
 * @param {string} text
 * @param {() => unknown} press
 */
function link(field, text, press) {
  const act = () => {
    field.focus();
    return press();
  };
  return button({ class: "link", "aria-label": `${text}: ${field.definition.label}` }, act, text);
}

/**
 * @param {Field} field
 * @param {Form} form
 * @param {string | null} book
 */
function inABook(field, { shared }, book) {
  const isOurs = (/** @type {KeyPath} */ own) =>
    own.section === field.path.section && isSameKey(own.keys, field.path.keys);
  const override = shared.overrides.find((one) => one.book === book && one.own.some(isOurs));
  if (!override) return [];
  const text = `This overrides what all books share (${described(shared.values, override.shared, field)}). `;
  return [
    element(
      "p",
      {},
      text,
      link(field, "Use the shared value", () => field.saveValue(null)),
    ),
  ];
}

/**
 * What the book in view has in place of a shared value.
 * @param {Field} field
 * @param {Form} form
 * @param {Override} override
 */
function overriding(field, form, { book, own }) {
  const [first] = own;
  if (!first) return [`“${book}” follows its original instead.`];
  if (first.section !== null) {
    const count = new Set(own.map(({ section }) => section)).size;
    return [`“${book}” overrides this in ${counted(count, "section")}.`];
  }
  const removals = own.map((path) => ({ ...path, value: null }));
  const giveUp = () => edit(() => ({ set: removals }), { book: bookCalled(book) }).catch(warn);
  const text = `“${book}” overrides this (${described(form.values, first.keys, field)}). `;
  return [text, link(field, "Use the shared value there", giveUp)];
}

/**
 * @param {Field} field
 * @param {Form} form
 * @param {string | null} book
 */
function amongTheShared(field, form, book) {
  if (!form.shared.paths.some(({ keys }) => isSameKey(keys, field.path.keys))) return [];
  const all = form.shared.overrides.filter(({ shared }) => isSameKey(shared, field.path.keys));
  const inView = all.find((override) => override.book === book);
  const others = all.filter((override) => override !== inView).map((override) => `“${override.book}”`);
  const which = others.length > 3 ? counted(others.length, "other book") : names.format(others);
  const text = others.length > 0 ? `Shared, but overridden in ${which}. ` : "Shared. ";
  return [
    element(
      "p",
      {},
      text,
      link(field, "Stop sharing", () => field.saveValue(null)),
    ),
    ...(inView ? [element("p", { class: "is-overridden" }, ...overriding(field, form, inView))] : []),
  ];
}

/**
 * @param {HTMLElement} slot
 * @param {Field} field
 * @param {Scope} scope
 */
export function showOverrides(slot, field, { state: { editor, book }, isShared }) {
  if (!editor?.form) return;
  const lines = (isShared ? amongTheShared : inABook)(field, editor.form, book);
  const texts = lines.map((line) => line.textContent);
  redraw(slot, texts, () => lines);
}
