// The spec's books, each as one object that outlasts a change of its name.

/** @typedef {{ name: string }} Book */

/** @type {Map<string, Book>} */
const byName = new Map();
/** @type {string[]} */
let names = [];

/**
 * @param {string | null} name Null where there is no book.
 * @returns {Book}
 */
export function bookCalled(name) {
  const book = byName.get(name ?? "") ?? { name: name ?? "" };
  byName.set(book.name, book);
  return book;
}

/**
 * A new name that stands where an old one did is taken to be the same book's.
 * @param {string[]} next The names that the spec has now.
 */
export function noteBooks(next) {
  names.forEach((old, place) => {
    if (next.includes(old)) return;
    const [book, name] = [bookCalled(old), next[place]];
    byName.delete(old);
    if (name === undefined || names.includes(name)) return;
    book.name = name;
    byName.set(name, book);
  });
  names = next;
}

/** It stands for `[defaults]` where a change or a field needs a book. @type {Book} */
export const everyBook = { name: "all books" };

/**
 * The name to send with a change. What all books share is changed by way of the one in view.
 * @param {Book} book
 * @param {string | null} inView
 */
export function nameInSpec(book, inView) {
  return book === everyBook ? (inView ?? "") : book.name;
}
