// Sends changes one at a time. Each is aimed at the book as the user saw it when they made it, however
// long it waits for its turn.

import { Refusal, post, problemOf } from "../api.js";
import { bookCalled, everyBook, nameInSpec } from "../books.js";
import { current, follow, listen, pause } from "../feed.js";
import { clearNotice, tell } from "../notices.js";
import { reportSaving } from "../saving.js";
import { differingKeys } from "./values.js";

/** @import { Book } from "../books.js" */
/** @import { Change, Table } from "../types.js" */
/** @typedef {{ book: Book, seen: Table | null }} Target */
/** @typedef {{ book: string | null, notice: string | null, changes: Change[] }} Done */

/**
 * @typedef {object} SendOptions
 * @property {Book} [book] The one in view, unless this says otherwise.
 * @property {boolean} [continues] It is more of the same typing, to be undone with the last.
 * @property {(done: Done) => void} [onDone] It is called before the page shows the result.
 */

/** A refusal of a change to a book that another program had changed first. */
export class Overtaken extends Refusal {}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The targets of the changes that are not done yet. @type {Set<Target>} */
const targets = new Set();
/** Each book's values as its form last showed them. @type {WeakMap<Book, Table>} */
const lastSeen = new WeakMap();

listen(({ book, editor }) => {
  if (!editor?.form) return;
  lastSeen.set(bookCalled(book), structuredClone(editor.form.values));
  lastSeen.set(everyBook, structuredClone(editor.form.shared.values));
});

/** Whether some change has not even left the page yet. */
export function hasBacklog() {
  return targets.size > 1;
}

/**
 * Null unless its form is in view.
 * @param {Book} book
 */
function valuesInView(book) {
  const { book: name, editor } = current();
  if (book === everyBook) return editor?.form?.shared.values ?? null;
  return (name === book.name && editor?.form?.values) || null;
}

/**
 * Our own earlier changes count as seen. Only another program's must stop a change that waits.
 * @param {Table | null | undefined} seen
 * @param {Change[]} changes
 */
function allowFor(seen, changes) {
  for (const { section, keys, value } of changes) {
    const path = section === null ? keys : ["section", String(section), ...keys];
    let table = seen;
    for (const key of path.slice(0, -1)) table = /** @type {Table | undefined} */ (table?.[key]);
    const key = path.at(-1) ?? "";
    if (!table || typeof table !== "object") continue;
    if (value === null) delete table[key];
    else table[key] = structuredClone(value);
  }
}

/**
 * @param {string} path
 * @param {(target: Target) => object | Promise<object>} body
 * @param {Target} target
 * @param {SendOptions} options
 */
async function perform(path, body, target, { continues, onDone }) {
  const { book } = target;
  const { name } = book;
  // Half-way through a change of name, the book would seem to be gone.
  pause();
  /** @type {Done} */
  let done;
  try {
    done = await post(path, JSON.stringify(await body(target)));
  } catch (error) {
    await follow();
    const values = valuesInView(book);
    const isOvertaken = values && target.seen && differingKeys(values, target.seen).length > 0;
    throw isOvertaken ? new Overtaken(problemOf(error)) : error;
  }
  onDone?.(done);
  if (done.notice) tell(done.notice);
  else if (!continues) clearNotice();
  allowFor(lastSeen.get(book), done.changes);
  const isInView = [name, book.name].includes(current().book ?? "");
  await follow((isInView && done.book) || current().book);
  for (const waiting of [...targets].filter((other) => other.book === book)) {
    // Only an edit lists its changes.
    if (path === "/edit") allowFor(waiting.seen, done.changes);
    else waiting.seen = structuredClone(valuesInView(book) ?? waiting.seen);
  }
}

/**
 * @param {string} path
 * @param {(target: Target) => object | Promise<object>} body It is made when its turn comes.
 * @param {SendOptions} [options]
 * @returns {Promise<void>} Rejected with the server's refusal.
 */
export function send(path, body, options = {}) {
  const book = options.book ?? bookCalled(current().book);
  const target = { book, seen: structuredClone(valuesInView(book) ?? lastSeen.get(book) ?? null) };
  targets.add(target);
  reportSaving({ isBusy: true });
  const sent = queue.then(() => perform(path, body, target, options));
  // A sender that awaits `sent` resumes a step before this does, so it has dealt with a refusal by then.
  queue = sent
    .catch(() => null)
    .then(() => {
      targets.delete(target);
      reportSaving({ isBusy: targets.size > 0 });
    });
  return sent;
}

/**
 * @param {() => unknown} action
 * @param {SendOptions} [options]
 */
export function edit(action, options = {}) {
  const body = async (/** @type {Target} */ { book, seen }) => ({
    book: nameInSpec(book, current().book),
    seen,
    action: await action(),
    continues: options.continues ?? false,
  });
  return send("/edit", body, options);
}
