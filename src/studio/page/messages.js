// The program's messages, set for a page. The preview gives them as a terminal would, with code in its own
// type. The studio gives them in the words of its form.

import { element } from "./dom.js";
import { current } from "./feed.js";
import { capitalised } from "./words.js";

/** @import { Finding, Problem } from "./types.js" */

/**
 * What a message is about.
 * @typedef {object} Context
 * @property {number | null} [section]
 * @property {string[]} [keys] Those of its own field.
 * @property {string} [book] The one that has that field, if it is not the one in view.
 * @property {boolean} [isOfFile] It is about the text of a file, whose keys are that file's own.
 * @property {boolean} [isLiteral] It is about a text that the user is editing, such as the spec's.
 * @property {boolean} [isApart] It is about something that has no place in the form, so it links to no field.
 */

/**
 * @typedef {object} FormWords
 * @property {(text: string, context: Context) => (Node | string)[]} reword
 * @property {(remedy: NonNullable<Finding["remedy"]>, label?: string) => HTMLElement | null} linkTo
 */

const SETTING = String.raw`\b[a-z_]+ = (?:"[^"]*"|\[[^\]]*\]|\{[^}]*\}|\w+)`;
/** It could be no ordinary word, and is no part of a file's name or a placeholder. */
const KEY = String.raw`(?<![\w./\\{-])[a-z]+(?:_[a-z]+)+(?![\w/\\}-]|\.\w)`;
/** The groups are what is in backticks, a bare setting or key, and what is in straight quotes. */
export const MENTION = new RegExp(`\`([^\`]+)\`|(${SETTING}|${KEY})|"([^"]*)"|“[^”]*”`, "g");

/** @type {FormWords | null} */
let formWords = null;

export function linksFields() {
  return formWords !== null;
}

/** @param {FormWords} words */
export function linkFieldsWith(words) {
  formWords = words;
}

/**
 * A link to where something is mended, if there is a form.
 * @param {Finding["remedy"]} remedy
 * @param {string} [label] In place of the setting's own.
 */
export function linkTo(remedy, label) {
  return remedy && formWords && formWords.linkTo(remedy, label);
}

/** @param {string} text */
function asTyped(text) {
  /** @type {(Node | string)[]} */
  const pieces = [];
  let done = 0;
  for (const { 0: all, 1: ticked, 2: bare, index } of text.matchAll(MENTION)) {
    const code = ticked ?? bare;
    pieces.push(text.slice(done, index), code ? element("code", {}, code) : all);
    done = index + all.length;
  }
  return [...pieces, text.slice(done)];
}

/**
 * @param {string} text
 * @param {Context} [context]
 */
export function phrase(text, context = {}) {
  return formWords && !context.isLiteral ? formWords.reword(text, context) : asTyped(text);
}

/**
 * A phrase with a capital and a full stop. A file's name or a key keeps its own first letter.
 * @param {string} text
 * @param {Context} [context]
 */
export function sentence(text, context) {
  const [first = "", ...rest] = phrase(/[.?!]$/.test(text) ? text : `${text}.`, context);
  const startsWithAWord = typeof first === "string" && /^(?!puzzlebook)[a-z]+[ ,:]/.test(first);
  return [startsWithAWord ? capitalised(first) : first, ...rest];
}

/**
 * Whether errors in a file may name keys of its own. A page has none, so any that they name are settings.
 * @param {string | null | undefined} file
 */
export function hasOwnKeys(file) {
  return !/\.(md|markdown)$/i.test(file ?? "");
}

/**
 * @param {Problem} problem
 * @param {Context} [asked]
 */
export function explained(problem, asked = {}) {
  const { file, atTerminal = problem } = problem;
  // Advice on how to write TOML is of use only in the spec's own text.
  const isLiteral = Boolean(asked.isLiteral && file?.split(/[/\\]/).at(-1) === current().spec);
  const context = asked.isLiteral ? { isLiteral, isOfFile: hasOwnKeys(file) } : asked;
  const { message } = formWords ? problem : atTerminal;
  const { hints } = formWords && !isLiteral ? problem : atTerminal;
  return [
    element("p", { class: "message" }, ...sentence(message, context)),
    ...hints.map((hint) => element("p", { class: "hint" }, ...sentence(hint, context))),
  ];
}
