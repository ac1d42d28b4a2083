// How large the pages are drawn, whether one or two abreast, and whether with guides.

import { load, store } from "../storage.js";

/** @import { View } from "../types.js" */

/** As multiples of the size that fits the window. */
const ZOOMS = [0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4];
/** In a narrower space, in pixels, two pages are too small to read. */
const LEAST_WIDTH_FOR_TWO = 560;
/** The pixels that pages leave clear across the window, and down it for their numbers. */
const CLEARANCE = { across: 32, down: 56 };

/** `isSingle` is null until the reader chooses. @type {{ zoom: number, isSingle: boolean | null, hasGuides: boolean }} */
export const chosen = { zoom: 1, isSingle: null, hasGuides: false, ...Object(load("sessionStorage", "scale")) };

/** @param {Partial<typeof chosen>} choice */
export function choose(choice) {
  store("sessionStorage", "scale", Object.assign(chosen, choice));
}

/**
 * The next zoom in or out, if there is one.
 * @param {1 | -1} way
 */
export function nextZoom(way) {
  return ZOOMS[ZOOMS.indexOf(chosen.zoom) + way];
}

/** @param {HTMLElement} space */
export function isSingle(space) {
  return chosen.isSingle ?? space.offsetWidth < LEAST_WIDTH_FOR_TWO;
}

/**
 * Gives the style sheet the size of a page and of the cover.
 * @param {HTMLElement} space
 * @param {View} view
 */
export function scalePages(space, view) {
  const abreast = isSingle(space) ? 1 : 2;
  space.classList.toggle("single", abreast === 1);
  const sheets = [{ name: "page", width: view.width, height: view.height, count: abreast }];
  // A front alone is shown at the size of the pages.
  if (view.cover) sheets.push({ name: "cover", ...view.cover, count: view.cover.width < 2 * view.width ? abreast : 1 });
  for (const { name, width, height, count } of sheets) {
    const across = (space.clientWidth - CLEARANCE.across) / (width * count);
    const down = (space.offsetHeight - CLEARANCE.down) / height;
    const scale = Math.max(Math.min(across, down), 0.05) * chosen.zoom;
    space.style.setProperty(`--${name}-width`, `${Math.floor(width * scale)}px`);
    space.style.setProperty(`--${name}-height`, `${Math.floor(height * scale)}px`);
  }
}
