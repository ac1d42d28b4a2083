// Finds the field or the button that a message mentions, and leads to it.

import { button } from "../dom.js";
import { current, switchTo } from "../feed.js";
import { bringForward } from "../panes.js";
import { catalogue } from "./catalogue.js";
import { reveal } from "./field.js";
import { freezeButton } from "./keeping.js";
import { reworded } from "./rewording.js";

/** @import { Context, FormWords } from "../messages.js" */
/** @import { Definition, KeyPath } from "../types.js" */
/** @import { BookForm } from "./form.js" */

/** @typedef {{ definition: Definition, path: KeyPath, link: () => HTMLElement | string }} Mentioned */

/** @type {() => BookForm | null} */
let shownForm = () => null;

/**
 * The definition of the innermost of `keys` that has one.
 * @param {Definition[]} definitions
 * @param {string[]} keys
 * @returns {Definition | undefined}
 */
function definitionAt(definitions, [outer, ...inner]) {
  const own = definitions.find(({ key }) => key === outer);
  return own?.control.type === "table" && inner.length > 0 ? definitionAt(own.control.keys, inner) : own;
}

/**
 * @param {KeyPath} path
 * @param {string | undefined} book
 */
async function goToField({ section, keys }, book) {
  if (book !== undefined && book !== current().book) await switchTo(book);
  // A book with no sections of its own has their keys in its own table.
  const own = section === null ? null : (current().editor?.form?.sections[section]?.index ?? null);
  bringForward("edit");
  reveal(shownForm()?.find({ section: own, keys }) ?? null);
}

/**
 * Leads to the setting that a section's new kind cannot do without, if it lacks one.
 * @param {number | null} section
 */
export function goToLacking(section) {
  const form = current().editor?.form;
  const key = section === null && form?.sections[0]?.index !== null ? null : form?.sections[section ?? 0]?.lacking;
  if (key) void goToField({ section, keys: [key] }, undefined);
}

/**
 * Of two keys with one name, such as the title of a book and of its cover, the nearer to `context` is meant.
 * @param {string} name
 * @param {Context} context
 * @returns {Mentioned | null}
 */
function findField(name, { section = null, keys: ownKeys = [], book, isApart }) {
  const keys = name.replace(/^section\./, "").split(".");
  const { bookKeys, sectionKeys } = catalogue;
  const ofBook = (/** @type {string[]} */ keys) => ({ among: bookKeys, path: { section: null, keys } });
  const ofSection = { among: sectionKeys, path: { section, keys } };
  const isTable = ownKeys.length > 1 && definitionAt(bookKeys, ownKeys.slice(0, 1))?.control.type === "table";
  const places = [
    ...(isTable ? [ofBook([...ownKeys.slice(0, 1), ...keys])] : []),
    ...(section === null ? [ofBook(keys), ofSection] : [ofSection, ofBook(keys)]),
    ofBook(["cover", ...keys]),
  ];
  for (const { among, path } of places) {
    const definition = definitionAt(among, path.keys);
    if (!definition || definition.key !== keys.at(-1)) continue;
    // Only a section's keys follow a message into another book.
    const go = () => goToField(path, among === sectionKeys ? book : undefined);
    const { label } = definition;
    return { definition, path, link: () => (isApart ? label : button({ class: "link" }, go, label)) };
  }
  return null;
}

/** @param {string} label */
function linkToFreezing(label) {
  const go = () => {
    bringForward("finish");
    freezeButton.focus();
  };
  return button({ class: "link" }, go, label);
}

/**
 * A setting's label, with where it is if the label does not say.
 * @param {KeyPath & { book: string }} setting
 */
function fullLabel({ section, keys, book }) {
  const definitions = section === null ? [...catalogue.bookKeys, ...catalogue.sectionKeys] : catalogue.sectionKeys;
  const [outer, inner] = [keys.slice(0, 1), keys].map((own) => definitionAt(definitions, own)?.label);
  const label = outer === inner || keys[0] === "cover" ? inner : `${outer}: ${inner}`;
  if (book !== current().book) return `${label}, in “${book}”`;
  const hasSeveral = (current().editor?.form?.sections.length ?? 0) > 1;
  return section !== null && hasSeveral ? `${label}, in section\u00a0${section + 1}` : label;
}

/**
 * @param {() => BookForm | null} shown The form that is in view.
 * @returns {FormWords}
 */
export function fieldFinder(shown) {
  shownForm = shown;
  return {
    reword: (text, context) => reworded(text, context, { findField, linkToFreezing }),
    linkTo(remedy, label) {
      if (remedy === "freeze") return linkToFreezing("Go to Freeze");
      return button({ class: "link" }, () => goToField(remedy, remedy.book), label ?? `Go to ${fullLabel(remedy)}`);
    },
  };
}
