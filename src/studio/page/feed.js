// Follows the book in view, and tells the rest of the page of each change in its state.

import { adapter } from "./adapter.js";
import { address, problemOf, request } from "./api.js";
import { noteBooks } from "./books.js";

/** @import { State } from "./types.js" */

/** Between requests from a tab that no one can see, or to a server that has stopped. */
const REST_MS = 1000;

/** @type {State} */
let state = {
  revision: null,
  build: null,
  stage: "building",
  progress: null,
  spec: "",
  books: [],
  book: place().get("book"),
  problem: null,
  made: null,
  view: null,
  check: null,
  isStudio: false,
  editor: null,
};

/** @type {Set<(state: State) => void>} */
const listeners = new Set();
/** Aborting it stops the requests for the state that are under way. */
let following = new AbortController();

export function current() {
  return state;
}

/** @param {(state: State) => void} listener */
export function listen(listener) {
  listeners.add(listener);
}

function place() {
  return new URLSearchParams(location[adapter.place].slice(1));
}

/** @param {string | null} book */
function nameInAddress(book) {
  const [url, query] = [new URL(location.href), place()];
  if (book === null) query.delete("book");
  else query.set("book", book);
  url[adapter.place] = String(query);
  history.replaceState(null, "", url);
}

/**
 * Shows what is known before the program has said anything.
 * @param {Partial<State>} known
 */
export function assume(known) {
  publish({ ...state, ...known });
}

/** @param {State} next */
function publish(next) {
  if (next.book !== state.book) nameInAddress(next.book);
  noteBooks(next.books);
  state = next;
  for (const listener of listeners) listener(state);
}

/**
 * Resolves with the first state, this one or a later, that passes `test`.
 * @param {(state: State) => boolean} test
 * @returns {Promise<State>}
 */
export function until(test) {
  return new Promise((resolve) => {
    const check = () => {
      if (!test(state)) return;
      listeners.delete(check);
      resolve(state);
    };
    listeners.add(check);
    check();
  });
}

/**
 * @param {string | null} book
 * @param {boolean} isAfresh Whether to have the whole state at once, and not wait for a change.
 * @param {AbortSignal} signal
 * @returns {Promise<State>}
 */
async function ask(book, isAfresh, signal) {
  const query = { book, follow: 1, revision: isAfresh ? null : state.revision, made: state.view?.made ?? null };
  try {
    /** @type {State} */
    const news = await (await request(address("/state", query), signal)).json();
    if (news.stage === undefined) return { ...state, progress: news.progress };
    // Pages that we have are not sent again.
    const view = news.view ?? (news.made === null ? null : state.view);
    return { ...news, view, book: news.editor?.hasSpec === false ? null : news.book };
  } catch (error) {
    return { ...state, book, revision: null, stage: "stopped", problem: problemOf(error), check: null };
  }
}

/** @param {AbortSignal} signal */
async function keepAsking(signal) {
  while (!signal.aborted) {
    if (document.hidden || state.stage === "stopped") await new Promise((resume) => setTimeout(resume, REST_MS));
    const next = await ask(state.book, false, signal);
    const isNew = next.revision !== state.revision || next.progress?.done !== state.progress?.done;
    if (!signal.aborted && isNew) publish(next);
  }
}

export function pause() {
  following.abort();
}

/**
 * Follows a book from now on. It resolves once the page shows that book's state.
 * @param {string | null} book
 */
export async function follow(book = state.book) {
  pause();
  following = new AbortController();
  const { signal } = following;
  const known = state;
  const next = await ask(book, true, signal);
  if (signal.aborted) {
    // Whatever took over will bring a newer state.
    if (state === known) await until((later) => later !== known);
    return;
  }
  try {
    publish(next);
  } finally {
    void keepAsking(signal);
  }
}

/**
 * Nothing of the last book stands under the new one's name, even for a moment.
 * @param {string} book
 */
export function switchTo(book) {
  const editor = state.editor && { ...state.editor, form: null, lock: null };
  publish({ ...state, book, editor, stage: "building", progress: null, problem: null, view: null, check: null });
  return follow(book);
}
