// Whether the spec has all that the form shows. The form reports it, for the status and the downloads.

import { Refusal } from "./api.js";
import { everyBook } from "./books.js";

/** @import { Book } from "./books.js" */

/**
 * A value that stands in a book's form, and that the spec would not take.
 * @typedef {{ book: Book, label: string, reveal: () => void }} RefusedValue
 */

/** @type {{ isBusy: boolean, refused: RefusedValue[] }} */
const saving = { isBusy: false, refused: [] };
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Partial<typeof saving>} news */
export function reportSaving(news) {
  Object.assign(saving, news);
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onSavingChange(listener) {
  listeners.add(listener);
}

export function isSaving() {
  return saving.isBusy;
}

/** @param {Book} [book] Without one, those of every book. */
export function refusedValues(book) {
  return saving.refused.filter((value) => !book || value.book === book || value.book === everyBook);
}

/** Resolves once every change is saved or refused, with any that are made meanwhile. */
export function allSent() {
  return new Promise((resolve) => {
    const check = () => {
      if (saving.isBusy) return;
      listeners.delete(check);
      resolve(null);
    };
    listeners.add(check);
    check();
  });
}

/**
 * Waits until the spec has all that a book's form shows, and fails if it will not.
 * @param {Book} book
 * @param {string} outcome What a refused value means for the caller, such as "there is no download".
 */
export async function allSaved(book, outcome) {
  await allSent();
  const [value] = refusedValues(book);
  if (!value) return;
  const message = `${outcome}, because the value of “${value.label}” in “${book.name}” is not saved`;
  throw new Refusal({ message, hints: ["mend that value, or go back to the saved one"] });
}
