// Sends changes one at a time. Each is aimed at the book as the user saw it when they made it, however
// long it waits for its turn.

import { post } from "../api.js";
import { current, follow, pause } from "../feed.js";
import { clearNotice, tell } from "../notices.js";

/** @import { Change, Table } from "../types.js" */
/** @typedef {{ book: string | null, seen: Table | null }} Target */
/** @typedef {{ book: string | null, notice: string | null, changes: Change[] }} Done */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** Those of the changes that are not done yet. @type {Set<Target>} */
const targets = new Set();

/** Resolves once all that has been asked for so far is done or refused. */
export function allSent() {
  return queue;
}

export function isSending() {
  return targets.size > 0;
}

/**
 * Our own earlier changes count as seen. Only another program's must stop a change that waits.
 * @param {Target} target
 * @param {Change[]} changes
 */
function allowFor(target, changes) {
  for (const { section, keys, value } of changes) {
    const path = section === null ? keys : ["section", String(section), ...keys];
    /** @type {Table | null | undefined} */
    let table = target.seen;
    for (const key of path.slice(0, -1)) table = /** @type {Table | undefined} */ (table?.[key]);
    const key = path.at(-1) ?? "";
    if (!table || typeof table !== "object") continue;
    if (value === null) delete table[key];
    else table[key] = structuredClone(value);
    if (path.join() === "name") target.book = String(value);
  }
}

/**
 * @param {string} path
 * @param {(target: Target) => object} body It is made when its turn comes.
 * @returns {Promise<void>} Rejected with the server's refusal.
 */
export function send(path, body) {
  const { book, editor } = current();
  const target = { book, seen: structuredClone(editor?.form?.values ?? null) };
  targets.add(target);
  const sent = queue.then(async () => {
    // Half-way through a change of name, the book would seem to be gone.
    pause();
    const { book } = target;
    /** @type {Done | null} */
    let done = null;
    try {
      done = /** @type {Done} */ (await post(path, JSON.stringify(body(target))));
      if (done.notice) tell(done.notice);
      else clearNotice();
    } finally {
      await follow(current().book === book ? (done?.book ?? book) : current().book);
      targets.delete(target);
      for (const waiting of targets) if (waiting.book === book) allowFor(waiting, done?.changes ?? []);
    }
  });
  queue = sent.catch(() => null);
  return sent;
}

/**
 * @param {() => unknown} action
 * @param {boolean} continues Whether it is more of the same typing, to be undone with the last.
 */
export function edit(action, continues = false) {
  return send("/edit", ({ book, seen }) => ({ book: book ?? "", seen, action: action(), continues }));
}

/**
 * @param {() => Change[]} changes
 * @param {boolean} [continues]
 */
export function set(changes, continues) {
  return edit(() => ({ set: changes() }), continues);
}
