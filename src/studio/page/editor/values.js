// The values of a spec, as the server gives them.

/** @import { Table, Value } from "../types.js" */

/**
 * @param {unknown} value
 * @returns {Table}
 */
export function asTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? /** @type {Table} */ (value) : {};
}

/**
 * A list's items as text. Anything else is a list of one.
 * @param {Value | undefined} value
 */
export function asList(value) {
  const items = value === undefined ? [] : [value].flat();
  return items.map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
}

/**
 * The keys whose values differ. The order of a table's keys makes no difference.
 * @param {object} one
 * @param {object} other
 * @returns {string[]}
 */
export function differingKeys(one, other) {
  const [own, others] = [new Map(Object.entries(one)), new Map(Object.entries(other))];
  return [...new Set([...own.keys(), ...others.keys()])].filter((key) => {
    const [left, right] = [own.get(key), others.get(key)];
    return left instanceof Object && right instanceof Object ? differingKeys(left, right).length > 0 : left !== right;
  });
}

export function freshSeed() {
  const [number = 0] = crypto.getRandomValues(new Uint32Array(1));
  return number.toString(36);
}
