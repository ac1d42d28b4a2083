// The program's messages, set for a page: code in its own type, and in the studio each key by the
// name of its field.

import { button, element } from "./dom.js";
import { capitalised } from "./words.js";

/** @import { Problem } from "./types.js" */
/** @typedef {(name: string, section: number | null) => { label: string, reveal: () => void } | null} FieldFinder */

/** What is in backticks; or a setting; or a key that could be no ordinary word. */
const MENTION = /`([^`]+)`|\b([a-z_]+ = (?:"[^"]*"|\[[^\]]*\]|\{[^}]*\}|\w+))|\b([a-z]+(?:_[a-z]+)+)\b/g;

/** @type {FieldFinder | null} */
let findField = null;

export function linksFields() {
  return findField !== null;
}

/** @param {FieldFinder} finder */
export function linkFieldsWith(finder) {
  findField = finder;
}

/**
 * @param {string} mention A key, a key with its value, or a command.
 * @param {string} before
 * @param {number | null} section
 * @returns {(Node | string)[] | null}
 */
function asField(mention, before, section) {
  const [name = "", ...value] = mention.split(" = ");
  const field = findField?.(name, section);
  if (!field) return null;
  const link = button({ class: "link" }, field.reveal, field.label);
  if (value.length === 0) return [link];
  const inWords = value
    .join(" = ")
    .replace(/"([^"]*)"/g, "“$1”")
    .replace(/[[\]{}]/g, "")
    .trim();
  return [link, /set $/i.test(before) ? " to " : ": ", inWords];
}

/**
 * @param {string} text
 * @param {{ section?: number | null, isLiteral?: boolean }} [context] A literal one is about the file's own text.
 */
export function phrase(text, { section = null, isLiteral = false } = {}) {
  /** @type {(Node | string)[]} */
  const pieces = [];
  let done = 0;
  for (const match of text.matchAll(MENTION)) {
    const before = text.slice(done, match.index);
    const mention = match[1] ?? match[0];
    const field = isLiteral ? null : asField(mention, before, section);
    pieces.push(before, ...(field ?? [element("code", {}, mention)]));
    done = match.index + match[0].length;
  }
  return [...pieces, text.slice(done)];
}

/**
 * A phrase with a capital and a full stop. A file's name or a key keeps its own first letter.
 * @param {string} text
 * @param {{ section?: number | null, isLiteral?: boolean }} [context]
 */
export function sentence(text, context) {
  const start = /^[a-z]+[ ,:]/.test(text) && !/^(puzzlebook|\w+ =) /.test(text) ? capitalised(text) : text;
  return phrase(/[.?!]$/.test(start) ? start : `${start}.`, context);
}

/**
 * @param {Problem} problem
 * @param {{ section?: number | null, isLiteral?: boolean }} [context]
 */
export function explained({ message, hints }, context) {
  return [
    element("p", { class: "message" }, ...sentence(message, context)),
    ...hints.map((hint) => element("p", { class: "hint" }, ...sentence(hint, context))),
  ];
}
