// The user's own words, in place of some that a book prints.

import { address, request } from "../../api.js";
import { element, rearrange } from "../../dom.js";
import { pathWithin } from "../field.js";
import { asTable } from "../values.js";
import { OwnWord } from "./word.js";
import { wordSearch } from "./word-search.js";

/** @import { Choices, Value, Vocabulary, Word } from "../../types.js" */
/** @import { Control, Field, Scope } from "../field.js" */

/** @typedef {{ keys: string[], value: Value | undefined }} Written */

const FORMS = ["zero", "one", "two", "few", "many", "other", "alone", "in_date"];

/**
 * Whether a value is the table of a kind, and not a text or a word's forms.
 * @param {Value | undefined} value
 */
function isGroup(value) {
  return Object.keys(asTable(value)).some((key) => !FORMS.includes(key));
}

/**
 * Each word of `labels` by its flat key: `kakuro_rules` for `kakuro.rules`, and `kakuro` for `kakuro.name`.
 * @param {Value | undefined} labels
 * @returns {Map<string, Written>}
 */
function byFlatKey(labels) {
  const words = new Map();
  for (const [outer, value] of Object.entries(asTable(labels))) {
    if (!isGroup(value)) words.set(outer, { keys: [outer], value });
    else
      for (const [inner, own] of Object.entries(asTable(value))) {
        const flat = inner === "name" ? outer : inner === "rules" ? `${outer}_rules` : inner;
        words.set(flat, { keys: [outer, inner], value: own });
      }
  }
  return words;
}

/**
 * @param {Word} word
 * @param {Written | undefined} written
 * @returns {Word}
 */
function overlaid(word, written) {
  if (!written) return word;
  const forms = /** @type {Record<string, string>} */ (asTable(written.value));
  const text = typeof written.value === "string" ? written.value : (forms.other ?? forms.alone ?? word.text);
  return { ...word, text: String(text), forms };
}

/**
 * @param {Field} field
 * @param {Choices} choices Each word's flat key, with its English as its label.
 * @returns {Control}
 */
export function wording(field, { builtIn }) {
  const english = new Map(builtIn.map(({ value, label }) => [value, label]));
  /** @type {Vocabulary | null} */
  let vocabulary = null;
  /** The book and the build that it was last asked for. */
  let askedFor = "";
  let isInView = false;

  const rows = element("div", { class: "fields" });
  /** By their dotted keys. @type {Map<string, { flatKey: string, word: OwnWord }>} */
  const made = new Map();
  /** The one whose box is being brought in. @type {OwnWord | null} */
  let added = null;

  const ownWord = (/** @type {string} */ flatKey, /** @type {string[]} */ keys) => {
    const row = made.get(keys.join(".")) ?? { flatKey, word: new OwnWord(pathWithin(field.path, ...keys)) };
    made.set(keys.join("."), row);
    return row.word;
  };

  /** What the book would print without wording of its own. */
  const usualWords = (/** @type {Scope} */ scope) => {
    const inherited = byFlatKey(field.fallback(scope));
    return new Map(vocabulary?.words.map((word) => [word.key, overlaid(word, inherited.get(word.key))]));
  };

  const search = wordSearch(field.ties, (key) => {
    const usual = field.scope && usualWords(field.scope).get(key);
    if (!field.scope || !usual) return;
    const labels = asTable(field.ownValue(field.scope));
    // A kind's name shares its key with the kind's table, and must not take that table's place.
    const word = ownWord(key, byFlatKey(labels).get(key)?.keys ?? (isGroup(labels[key]) ? [key, "name"] : [key]));
    if (!word.element.isConnected) {
      added = word;
      field.refresh();
      added = null;
      void word.field.saveValue(Object.keys(usual.forms).length > 0 ? usual.forms : usual.text);
    }
    word.focus();
  });

  /** Any build may follow a change to the language, its file or the theme. */
  const keepUp = async (/** @type {Scope} */ { state: { book, build } }) => {
    const wanted = JSON.stringify([book, build]);
    if (askedFor === wanted) return;
    askedFor = wanted;
    // If this fails the last words stay, and the next build tries again.
    const fetched = await request(address("/words", { book }))
      .then((reply) => reply.json())
      .catch(() => null);
    if (!fetched || askedFor !== wanted) return;
    vocabulary = fetched;
    field.refresh();
  };

  const all = element("div", {}, rows, search.element);
  new IntersectionObserver((changes) => {
    isInView = changes.at(-1)?.isIntersecting ?? false;
    if (isInView) field.refresh();
  }).observe(all);

  return {
    element: all,
    isGroup: true,
    show(scope) {
      if (isInView || (!vocabulary && field.ownValue(scope) !== undefined)) void keepUp(scope);
      const labels = asTable(field.ownValue(scope));
      const [own, usual] = [byFlatKey(labels), usualWords(scope)];
      const written = new Map([...own].map(([flatKey, { keys, value }]) => [ownWord(flatKey, keys), value]));
      // A text that has become a kind's table has no box, since typing there would replace the table.
      const shown = [...made]
        .filter(([key, { word }]) => written.has(word) || (!isGroup(labels[key]) && (word === added || word.isInUse)))
        .map(([, row]) => row);
      rearrange(
        rows,
        shown.map(({ word }) => word),
      );
      for (const { flatKey: key, word } of shown) {
        const unknown = { key, text: english.get(key) ?? key, forms: {}, has: null };
        word.show(scope, written.get(word), usual.get(key) ?? unknown, vocabulary?.plurals ?? []);
      }
      if (!vocabulary || !isInView) return;
      const printed = [...usual.values()].map((word) => overlaid(word, own.get(word.key)));
      search.show(
        printed.map(({ key, text }) => ({ key, text, english: english.get(key) ?? "" })),
        vocabulary.tag,
      );
    },
  };
}
