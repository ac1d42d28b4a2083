// Which puzzles the book keeps: freezing it, thawing it, new ones all through, or one in place of another.

import { Refusal } from "../api.js";
import { bookCalled } from "../books.js";
import { byId, onPress, setAvailable } from "../dom.js";
import { current, until } from "../feed.js";
import { tell, warn } from "../notices.js";
import { allSaved } from "../saving.js";
import { edit, send } from "./changes.js";
import { confirm } from "./dialog.js";
import { freshSeed } from "./values.js";

/** @import { Book } from "../books.js" */
/** @import { Puzzle, State, View } from "../types.js" */

export const freezeButton = byId("freeze", HTMLButtonElement);
const newPuzzlesButton = byId("new-puzzles", HTMLButtonElement);

/**
 * Acts on the book's pages, once there are some for its spec as that is now.
 * @param {Book} book
 * @param {string} path
 * @param {string} failure What to say if it cannot be done.
 * @param {object} [more]
 */
async function actOnPages(book, path, failure, more) {
  await allSaved(book, failure);
  const { view, book: inView } = await until((state) => state.stage !== "building" || state.book !== book.name);
  if (inView !== book.name) {
    throw new Refusal({ message: `${failure}, because you left “${book.name}” before it was made`, hints: [] });
  }
  await send(path, () => ({ book: book.name, made: view?.made, ...more }));
}

/** An edition has no puzzles of its own to freeze or replace. */
function originalWarning() {
  const { form } = current().editor ?? {};
  const original = form?.values.edition_of ?? form?.inherited.edition_of;
  return form?.isEdition ? [`These are the puzzles of “${original}”, so this changes that book too.`] : [];
}

async function freezeOrThaw() {
  if (!current().editor?.lock) return actOnPages(bookCalled(current().book), "/freeze", "nothing was frozen");
  const warning =
    "The puzzles will again follow the settings, so they may change, and any that you replaced will come back. The old ones are set aside in a file.";
  if (await confirm("Unfreeze this book?", [...originalWarning(), warning], "Unfreeze"))
    await send("/unfreeze", ({ book }) => ({ book: book.name }));
}

function newSeed() {
  const value = freshSeed();
  return edit(() => ({ set: [{ section: null, keys: ["seed"], value }] }));
}

/**
 * @param {Puzzle} puzzle
 * @param {View} seen
 */
export async function offerToReplace({ label, level }, seen) {
  const isFrozen = Boolean(current().editor?.lock);
  const paragraphs = [
    `Another ${level} puzzle, which takes about as long, goes in its place. Every other puzzle stays as it is.`,
  ];
  paragraphs.push(...originalWarning());
  const name = label.replace(/(\d+):(\d+)/, "$2 of sheet $1");
  if (!isFrozen) paragraphs.push("The book is frozen first, which is how it keeps the new one.");
  if (!(await confirm(`Replace puzzle ${name}?`, paragraphs, isFrozen ? "Replace" : "Freeze and replace"))) return;
  try {
    // The server refuses if these are no longer the book's pages.
    const book = bookCalled(current().book);
    const ofSeen = () => ({ book: book.name, made: seen.made, puzzle: label });
    if (!isFrozen) {
      await allSaved(book, "nothing was frozen");
      await send("/freeze", ofSeen, { book });
    }
    tell(`Looking for a puzzle to take the place of ${name}…`);
    await (isFrozen
      ? send("/replace", ofSeen)
      : actOnPages(book, "/replace", "nothing was replaced", { puzzle: label }));
  } catch (error) {
    warn(error);
  }
}

/** @param {State} state */
export function showKeeping({ editor, stage }) {
  const isFrozen = Boolean(editor?.lock);
  byId("keeping", HTMLElement).hidden = !editor?.form;
  byId("keeping-text", HTMLElement).textContent = isFrozen
    ? "Frozen: every reprint has these very puzzles. Click one to replace it."
    : "Freeze the book, and every reprint has these very puzzles. Click one to replace it.";
  freezeButton.textContent = isFrozen ? "Unfreeze…" : "Freeze";
  setAvailable(freezeButton, isFrozen || stage !== "failed");
  newPuzzlesButton.hidden = isFrozen || Boolean(editor?.form?.isEdition);
}

onPress(freezeButton, () => freezeOrThaw().catch(warn));
onPress(newPuzzlesButton, () => newSeed().catch(warn));
