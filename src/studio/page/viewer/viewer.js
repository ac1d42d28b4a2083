// The book's pages, in a column that scrolls.

import { byId, element, refill } from "../dom.js";
import { until } from "../feed.js";
import { bringForward } from "../panes.js";
import { load, store } from "../storage.js";
import { carriedInto, placeAt } from "./place.js";
import { scalePages } from "./scale.js";
import { Sheet } from "./sheet.js";

/** @import { Part, View } from "../types.js" */
/** @import { Place } from "./place.js" */

/** The pixels above a page that has been turned to. */
const HEADROOM = 16;
/** The reader is at the first page that has more than this share of itself, or of the window, to go. */
const LEAST_IN_VIEW = 0.4;
/** So many pages from the reader's place on are fetched before new pages take over from the old. */
const FETCHED_FIRST = 2;

export const space = byId("spreads", HTMLElement);

/** @type {{ book: string, view: View } | null} */
let shown = null;
/** The last that was asked for, which may not be shown yet. @type {View | null} */
let wanted = null;
/** It ends when that one is. */
let changeover = Promise.resolve();
/** In reading order. @type {Sheet[]} */
let sheets = [];
/** Null at the very start, so that a new cover comes into view. @type {Place | null} */
let place = null;
/** Where we last scrolled to. A scroll event there is not the reader's doing. */
let ownScroll = { top: 0, left: 0 };
/** @type {Set<Sheet>} */
const nearby = new Set();
/** The pages being looked at. @type {Sheet[]} */
let currentRow = [];

/** It gets an event `change` when the pages, their size or the reader's place do. */
export const viewer = new EventTarget();

const observer = new IntersectionObserver(
  (changes) => {
    const byElement = new Map(sheets.map((sheet) => [/** @type {Element} */ (sheet.element), sheet]));
    for (const { target, isIntersecting } of changes) {
      const sheet = byElement.get(target);
      if (!sheet || !shown) continue;
      if (isIntersecting) {
        nearby.add(sheet);
        void sheet.load(shown.book, shown.view);
      } else if (nearby.delete(sheet) || sheet.made !== null) sheet.unload();
    }
  },
  { root: space, rootMargin: "100%" },
);

/**
 * A view's sheets. Those that are on the screen already are used again.
 * @param {View} view
 */
function sheetsOf({ cover, pages, answerPages }) {
  const known = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  const run = (/** @type {Part} */ part, /** @type {number} */ length) =>
    Array.from({ length }, (_, index) => known.get(`${part}-${index + 1}`) ?? new Sheet(part, index + 1));
  return [...run("cover", cover ? 1 : 0), ...run("pages", pages), ...run("answers", answerPages)];
}

/**
 * @param {Sheet[]} all
 * @param {Place | null} at
 */
function indexOf(all, at) {
  const index = all.findIndex(({ part, number }) => part === at?.part && number === at.page);
  return Math.max(0, index);
}

/** @param {Sheet[]} next */
function arrange(next) {
  if (next.length === sheets.length && next.every((sheet, index) => sheet === sheets[index])) return;
  /** @type {HTMLElement[]} */
  const spreads = [];
  const focused = document.activeElement;
  for (const sheet of next) {
    if (sheet.number === 1 || sheet.side === "verso") spreads.push(element("div", { class: `spread ${sheet.part}` }));
    spreads.at(-1)?.append(sheet.element);
  }
  refill(space, ...spreads);
  if (focused instanceof HTMLElement && space.contains(focused)) focused.focus({ preventScroll: true });
  sheets = next;
  nearby.clear();
  observer.disconnect();
  for (const sheet of sheets) observer.observe(sheet.element);
}

/**
 * @param {string | null} book
 * @param {View | null} view
 */
export function showPages(book, view) {
  if (view === wanted) return;
  wanted = view;
  changeover = changeTo(book, view);
}

/**
 * @param {string | null} book
 * @param {View | null} view
 */
async function changeTo(book, view) {
  if (book === null || view === null) {
    shown = null;
    arrange([]);
    announce();
    return;
  }
  const carried = () => {
    const old = shown ? place : /** @type {Place | null} */ (load("sessionStorage", `place ${book}`));
    return old && carriedInto(old, view);
  };
  const next = sheetsOf(view);
  const index = indexOf(next, carried());
  const first = next.slice(Math.max(0, index - 1), index + FETCHED_FIRST);
  const pictures = await Promise.all(first.map((sheet) => sheet.fetch(book, view)));
  if (view !== wanted) return;

  place = carried();
  shown = { book, view };
  arrange(next);
  first.forEach((sheet, at) => sheet.show(pictures[at] ?? null, view));
  for (const sheet of nearby) void sheet.load(book, view);
  fit();
}

/** Sizes the pages for the window, and keeps the reader's place. */
export function fit() {
  if (!shown || space.clientWidth === 0) return;
  scalePages(space, shown.view);
  scrollToPlace();
}

/**
 * Whether it and the page that faces it are too wide to be seen together.
 * @param {Sheet} sheet
 */
function isTooWide({ element }) {
  return (element.parentElement?.offsetWidth ?? 0) > space.clientWidth + 1;
}

function scrollToPlace() {
  const sheet = sheets[indexOf(sheets, place)]?.element;
  if (!sheet) return;
  const above = Math.max((place?.share ?? 0) * sheet.offsetHeight, -LEAST_IN_VIEW * space.clientHeight);
  space.scrollTop = sheet.offsetTop - HEADROOM + above;
  space.scrollLeft = sheet.offsetLeft + (place?.across ?? 0.5) * sheet.offsetWidth - space.clientWidth / 2;
  ownScroll = { top: space.scrollTop, left: space.scrollLeft };
  announce();
}

function notePlace() {
  const isOurs = space.scrollTop === ownScroll.top && space.scrollLeft === ownScroll.left;
  if (!shown || space.clientWidth === 0 || isOurs) return;
  ownScroll = { top: NaN, left: NaN };
  const middle = space.scrollLeft + space.clientWidth / 2;
  const top = space.scrollTop + HEADROOM;
  const isInView = (/** @type {Sheet} */ { element: { offsetTop, offsetHeight } }) =>
    offsetTop + offsetHeight - top > LEAST_IN_VIEW * Math.min(offsetHeight, space.clientHeight);
  const first = sheets.find(isInView);
  if (!first) return;
  const isWide = isTooWide(first);
  const facing = rowOf(first).find(({ element }) => element.offsetLeft < middle && element !== first.element);
  const { element, part, number } = (isWide && facing) || first;
  const share = (top - element.offsetTop) / element.offsetHeight;
  const across = isWide ? (middle - element.offsetLeft) / element.offsetWidth : undefined;
  place = space.scrollTop === 0 && !isWide ? null : placeAt(shown.view, part, number, share, across);
  announce();
}

/**
 * A page, and any that stands beside it.
 * @param {Sheet} sheet
 */
function rowOf(sheet) {
  const index = sheets.indexOf(sheet);
  const near = sheets.slice(Math.max(0, index - 1), index + 2);
  return near.filter(({ element }) => element.offsetTop === sheet.element.offsetTop);
}

function announce() {
  const at = sheets[indexOf(sheets, place)];
  for (const sheet of currentRow) sheet.setCurrent(false);
  currentRow = !at ? [] : isTooWide(at) ? [at] : rowOf(at);
  for (const sheet of currentRow) sheet.setCurrent(true);
  if (shown) store("sessionStorage", `place ${shown.book}`, place);
  viewer.dispatchEvent(new Event("change"));
}

/** The pages in view and the one that the reader is at, if there are any. */
export function reading() {
  const sheet = sheets[indexOf(sheets, place)];
  return shown && sheet ? { view: shown.view, sheet } : null;
}

/**
 * @param {Part} part
 * @param {number} page
 */
export function goTo(part, page) {
  if (!shown) return;
  // What has the focus may be about to go out of sight.
  const hadFocus = document.activeElement;
  bringForward("pages");
  if (hadFocus instanceof HTMLElement && (hadFocus.offsetParent === null || space.contains(hadFocus))) space.focus();
  place = carriedInto({ ...placeAt(shown.view, part, page, 0), puzzle: null }, shown.view);
  place = placeAt(shown.view, place.part, place.page, 0);
  fit();
}

/**
 * Turns to what is being edited, once its pages are there, and leaves the focus where it is.
 * @param {(view: View) => [Part, number | undefined]} find
 */
export async function glanceAt(find) {
  await until(({ stage }) => stage !== "building");
  await changeover;
  if (!shown) return;
  const [part, page] = find(shown.view);
  if (page === undefined || currentRow.some((sheet) => sheet.part === part && sheet.number === page)) return;
  place = placeAt(shown.view, part, page, 0);
  fit();
}

/** @param {"first" | "last"} end */
export function goToEnd(end) {
  const sheet = sheets.at(end === "first" ? 0 : -1);
  if (sheet) goTo(sheet.part, sheet.number);
}

/**
 * Goes on or back by the pages in view, or by a window's height where there is more of them to see.
 * @param {1 | -1} way
 */
export function turn(way) {
  notePlace();
  const edge = currentRow.at(way > 0 ? -1 : 0);
  if (!edge) return;
  const { offsetTop, offsetHeight } = edge.element;
  const above = space.scrollTop + HEADROOM - offsetTop;
  const unseen = way > 0 ? offsetHeight + HEADROOM - above - space.clientHeight : above;
  if (offsetHeight > space.clientHeight && unseen > HEADROOM) {
    space.scrollTop += way * Math.min(unseen, space.clientHeight - 2 * HEADROOM);
    notePlace();
    return;
  }
  const next = sheets[sheets.indexOf(edge) + way];
  if (!next) return;
  const [first = next] = isTooWide(next) ? [next] : rowOf(next);
  goTo(first.part, first.number);
}

/** Draws the buttons and the guides again. */
export function redrawMarks() {
  for (const sheet of sheets) if (shown && sheet.made !== null) sheet.mark(shown.view);
}

space.addEventListener("scroll", notePlace);
// The observer's own callback may not change sizes.
new ResizeObserver(() => requestAnimationFrame(fit)).observe(space);
