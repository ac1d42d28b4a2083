// The definitions of the keys, and all else that can be chosen. They never change while the page is open.

import { fixedAddress } from "../api.js";

/** @import { Catalogue } from "../types.js" */

/** @type {Catalogue} */
export const catalogue = await (await fetch(fixedAddress("catalogue.json"))).json();

/**
 * The address of a picture to choose something by.
 * @param {"starter" | "kind" | "theme" | "design"} category
 * @param {string} name
 * @param {number} page
 */
export function sample(category, name, page = 0) {
  return fixedAddress(`samples/${category}/${name}-${page}.svg`);
}
