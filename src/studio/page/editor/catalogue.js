// The definitions of the keys, and all else that can be chosen. They never change while the page is open.

import { address, request } from "../api.js";

/** @import { Catalogue } from "../types.js" */

/** @type {Catalogue} */
export const catalogue = await (await request("/catalogue")).json();

/**
 * The address of a picture to choose something by.
 * @param {"starter" | "kind" | "theme" | "design"} category
 * @param {string} name
 * @param {number | null} page
 */
export function sample(category, name, page = null) {
  return address("/sample.svg", { category, name, page });
}
