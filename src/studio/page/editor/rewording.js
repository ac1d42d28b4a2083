// Turns a message's keys and values into ordinary sentences, with the labels that the form shows.

import { element } from "../dom.js";
import { current } from "../feed.js";
import { MENTION } from "../messages.js";
import { isSameName } from "../words.js";

/** @import { Context } from "../messages.js" */
/** @import { Definition, Offered } from "../types.js" */
/** @import { Mentioned } from "./mentions.js" */

/** @typedef {(Node | string)[]} Pieces */

/**
 * @typedef {object} Finders
 * @property {(name: string, context: Context) => Mentioned | null} findField
 * @property {(label: string) => HTMLElement} linkToFreezing
 */

const YES_OR_NO = [
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

/** @param {Definition} definition */
function isTicked({ control, default: usual }) {
  return control.type === "switch" && usual !== null;
}

/**
 * @param {Mentioned} field
 * @returns {Offered[]}
 */
function optionsOf({ definition: { key, control }, path }) {
  if (key === "size") return current().editor?.form?.sections[path.section ?? 0]?.sizes ?? [];
  if (control.type === "switch") return YES_OR_NO;
  return control.type === "choice" || control.type === "list" ? control.builtIn : [];
}

/**
 * @param {string} value
 * @param {Mentioned[]} fields
 */
function labelOf(value, fields) {
  return fields.flatMap(optionsOf).find((option) => isSameName(option.value, value))?.label;
}

/**
 * A value by its label, if one of `fields` offers it.
 * @param {string} value
 * @param {Mentioned[]} fields
 */
function valueInWords(value, fields) {
  const label = labelOf(value, fields) ?? value;
  if (/^\d+$/.test(label) || label.startsWith("“")) return label;
  // A lock keeps a mix as `easy=3,hard=1`.
  const isMix = fields.some(({ definition }) => definition.control.type === "mix") && /^(\w+=\d+,?)+$/.test(label);
  return isMix ? label.replace(/(\w+)=(\d+)/g, "$2 $1").replaceAll(",", ", ") : `“${label}”`;
}

/**
 * @param {Mentioned} field
 * @param {string} written A value as TOML has it.
 */
function writtenInWords(field, written) {
  const { control } = field.definition;
  const parts = [...written.matchAll(/(?:(\w+) = )?(?:"([^"]*)"|([^\s,[\]{}]+))/g)].map(([, entry, text, bare]) => {
    const label = control.type === "table" && control.keys.find(({ key }) => key === entry)?.label;
    return valueInWords(text ?? bare ?? "", [field]) + (label ? ` for ${label}` : "");
  });
  return new Intl.ListFormat("en-GB").format(parts);
}

/**
 * `set key = value` and the like.
 * @param {string} before
 * @param {Mentioned} field
 * @param {string} written
 * @returns {Pieces}
 */
function setting(before, field, written) {
  const [, start = before, verb] = /^(.*)\b(set|add|with) $/s.exec(before) ?? [];
  const [link, value] = [field.link(), writtenInWords(field, written)];
  if (isTicked(field.definition)) {
    const way = written === "true" ? "on" : "off";
    if (verb === "with") return [before, link, ` turned ${way}`];
    return [`${start}${verb ? "turn" : "turning"} `, link, ` ${way}`];
  }
  if (verb === "with") return [before, link, ` set to ${value}`];
  if (verb === "add" && field.definition.control.type === "list") return [`${before}${value} to `, link];
  return [`${start}${verb ? "set" : "setting"} `, link, ` to ${value}`];
}

/**
 * What `leave out key` comes to, since only a box can be left empty.
 * @param {string} start
 * @param {Mentioned} field
 * @returns {Pieces}
 */
function unsetting(start, field) {
  const { control, default: usual, help } = field.definition;
  if (control.type !== "choice" && control.type !== "switch") return [`${start}clear `, field.link()];
  return setting(`${start}set `, field, usual ?? (help.includes("Default:") ? "Automatic" : '"Not set"'));
}

/**
 * Whether a word in backticks is one that the user wrote, which may happen to be a key too.
 * @param {string} word
 * @param {string} before
 */
function isUsersOwn(word, before) {
  const { books, editor } = current();
  const texts = Object.values(editor?.form?.values ?? {});
  return /\b(unknown \w+|found) $/.test(before) || books.includes(word) || texts.includes(word);
}

/**
 * @param {string} message
 * @param {Context} context
 * @param {Finders} finders
 * @returns {Pieces}
 */
export function reworded(message, context, { findField, linkToFreezing }) {
  const text = message
    .replace(/\bleave (`\w+`) out\b(?! of)/g, "leave out $1")
    .replace(/`(\w+)` set to (true|false)\b/g, "`$1 = $2`");
  const own = context.keys?.length ? findField(context.keys.join("."), { section: context.section }) : null;
  const isSuggestion = /^(did you mean|use) `/.test(text);

  let done = 0;
  const mentions = [...text.matchAll(MENTION)].map(({ 0: all, 1: ticked, 2: bare, 3: inQuotes, index }) => {
    const before = text.slice(done, index);
    done = index + all.length;
    const code = ticked ?? bare ?? "";
    const [, name = "", value] = /^([a-z_.]+)(?: = (.+))?$/.exec(code) ?? [];
    const isValue = isUsersOwn(code, before) || (isSuggestion && own && labelOf(code, [own]));
    const mayBeField = name && !isValue && (!context.isOfFile || name.startsWith("section."));
    return { all, before, ticked, bare, inQuotes, value, field: mayBeField ? findField(name, context) : null };
  });
  // A technique is named in errors about other fields too.
  const fields = [...mentions.map(({ field }) => field), own, findField("requires", {})].flatMap((one) => one ?? []);

  let isUnsetting = false;
  const pieces = mentions.flatMap(({ all, before, ticked, bare, inQuotes, value, field }) => {
    const [, start] = /^(.*)\b(?:leave out|remove) $/s.exec(before) ?? [];
    isUnsetting = field !== null && (start !== undefined || (isUnsetting && /^ (or|and) $/.test(before)));
    if (field && value !== undefined) return setting(before, field, value);
    if (field) return isUnsetting ? unsetting(start ?? before, field) : [before, field.link()];
    if (ticked === "Freeze" || ticked === "Unfreeze") return [before, linkToFreezing(ticked)];
    if (context.isOfFile) return [before, ticked || bare ? element("code", {}, ticked ?? bare) : all];
    // An example is to be typed as it stands.
    if (inQuotes !== undefined)
      return [before + valueInWords(inQuotes, /(such as|as in) $/.test(before) ? [] : fields)];
    if (ticked === undefined) return [before + all];
    return /^[\p{L}\p{N}]/u.test(ticked)
      ? [before + valueInWords(ticked, fields)]
      : [before, element("code", {}, ticked)];
  });
  return [...pieces, text.slice(done)];
}
