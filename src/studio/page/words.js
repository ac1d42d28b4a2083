// Small things that sentences need.

/**
 * `1 page`, `1,200 pages`.
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * A spec ignores letter case, and takes `-` for `_`.
 * @param {string} one
 * @param {string} other
 */
export function isSameName(one, other) {
  const folded = (/** @type {string} */ name) => name.trim().toLowerCase().replace(/[- ]/g, "_");
  return folded(one) === folded(other);
}

/**
 * The whole number that a text spells, as `1000` or as `1,000`; NaN if it spells none.
 * @param {string} text
 */
export function wholeNumber(text) {
  const isWhole = /^(\+?\d+(\.0)?|[1-9]\d{0,2}([,_'’\s]\d{3})+)$/.test(text.trim());
  return isWhole ? Number(text.replace(/[,_'’\s]/g, "")) : NaN;
}
