// Removing the book in view, once the user knows what goes with it.

import { post } from "../api.js";
import { bookCalled } from "../books.js";
import { current } from "../feed.js";
import { allSent } from "../saving.js";
import { send } from "./changes.js";
import { confirm } from "./dialog.js";

/** @returns {Promise<boolean>} Whether it was removed. It is rejected with the cause if it cannot be. */
export async function offerToRemove() {
  const book = bookCalled(current().book);
  await allSent();
  // The answer is about the book as it is now, whatever another program does while the question stands.
  const asked = { book: book.name, seen: current().editor?.form?.values ?? null };
  /** @type {string[]} */
  const notes = await post("/removal", JSON.stringify(asked));
  const paragraphs = ["Its settings are removed. Your pages, pictures and other files are kept.", ...notes];
  if (!(await confirm(`Remove “${book.name}”?`, [...paragraphs, "Undo brings it back."], "Remove"))) return false;
  await send("/remove", () => asked, { book });
  return true;
}
