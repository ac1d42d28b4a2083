// Sends changes one at a time, each once the page shows what the last one did.

import { post } from "../api.js";
import { current, follow, pause } from "../feed.js";
import { clearNotice, tell } from "../notices.js";

/** @import { Change } from "../types.js" */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

/** Resolves once all that has been asked for so far is done or refused. */
export function allSent() {
  return queue;
}

export function isSending() {
  return waiting > 0;
}

/**
 * @param {string} path
 * @param {() => object} body It is made when its turn comes, from what the page shows then.
 * @returns {Promise<void>} Rejected with the server's refusal.
 */
export function send(path, body) {
  waiting += 1;
  const sent = queue.then(async () => {
    // Half-way through a change of name, the book would seem to be gone.
    pause();
    const asked = current().book;
    let book = asked;
    try {
      /** @type {{ book: string | null, notice: string | null }} */
      const done = await post(path, JSON.stringify(body()));
      book = done.book ?? book;
      if (done.notice) tell(done.notice);
      else clearNotice();
    } finally {
      await follow(current().book === asked ? book : current().book);
      waiting -= 1;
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
  return send("/edit", () => {
    const { book, editor } = current();
    return { book: book ?? "", seen: editor?.form?.values ?? null, action: action(), continues };
  });
}

/**
 * @param {() => Change[]} changes
 * @param {boolean} [continues]
 */
export function set(changes, continues) {
  return edit(() => ({ set: changes() }), continues);
}
