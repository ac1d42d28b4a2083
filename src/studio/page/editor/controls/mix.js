// How many puzzles of each level a section has. Where dates or pages set the total, they are shares.

import { Refusal } from "../../api.js";
import { element, rearrange, setText } from "../../dom.js";
import { counted, wholeNumber } from "../../words.js";
import { catalogue } from "../catalogue.js";
import { asList, asTable } from "../values.js";
import { PAUSE_MS, typing } from "./typing.js";

/** @import { Offered } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

/** Each level's number, as it is written. @typedef {Record<string, string>} Numbers */

/**
 * Without the levels that have none.
 * @param {Numbers} numbers
 */
function aboveZero(numbers) {
  return Object.fromEntries(Object.entries(numbers).filter(([, own]) => own.trim() && wholeNumber(own) !== 0));
}

/** @param {Offered} level */
function row({ value, label }) {
  const attributes = { type: "text", inputmode: "numeric", autocomplete: "off", placeholder: "0" };
  const input = element("input", { ...attributes, name: `mix.${value}` });
  const [bar, count] = [element("span", { class: `swatch ${value}` }), element("small")];
  const share = element("span", { class: "row share" }, bar, count);
  return { level: value, input, bar, count, element: element("label", {}, element("span", {}, label), input, share) };
}

/** The levels that any kind may have. */
function allLevels() {
  const control = catalogue.sectionKeys.find(({ key }) => key === "cycle")?.control;
  return control?.type === "list" ? control.builtIn : [];
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function mix(field) {
  const rows = element("div", { class: "levels" });
  const note = element(
    "p",
    { class: "help" },
    "The dates or the pages set the total, so these numbers are only proportions.",
  );
  /** @type {ReturnType<typeof row>[]} */
  let shown = [];
  /** Whether the numbers are counts, so that their sum is the section's. */
  let areCounts = false;

  /** As the file has them. @type {Numbers} */
  let stored = {};
  /** The levels that have been typed and may not be saved yet. The others follow the file. @type {Set<string>} */
  const typedLevels = new Set();
  /** @type {Map<string, ReturnType<typeof row>>} */
  const rowsByLevel = new Map();

  const showUntyped = () => {
    for (const { level, input } of shown) if (!typedLevels.has(level)) setText(input, stored[level] ?? "");
  };
  rows.addEventListener("input", ({ target }) => {
    for (const { level, input } of shown) if (input === target) typedLevels.add(level);
  });
  const showNumbers = typing(field, rows, {
    pause: PAUSE_MS.values,
    read: () => JSON.stringify(aboveZero(Object.fromEntries(shown.map(({ level, input }) => [level, input.value])))),
    write() {
      typedLevels.clear();
      showUntyped();
    },
    save(text, how) {
      const typed = Object.fromEntries([...typedLevels].map((level) => [level, JSON.parse(text)[level] ?? ""]));
      // By the time that this has its turn, a new total may have changed the other levels.
      const numbers = () => aboveZero({ ...stored, ...typed });
      const total = () => Object.values(numbers()).reduce((sum, number) => sum + wholeNumber(number), 0);
      const value = () => {
        if (total() !== 0 || !areCounts) return numbers();
        throw new Refusal({ message: "there are no puzzles in this mix", hints: ["give one level a number"] });
      };
      const besides = () =>
        areCounts && total() > 0 ? [{ section: field.path.section, keys: ["count"], value: String(total()) }] : [];
      return field.save(value, { ...how, besides });
    },
  });

  return {
    element: element("div", {}, rows, note),
    isGroup: true,
    show(scope) {
      const { section } = scope;
      const weights = asTable(field.ownValue(scope) ?? field.fallback(scope));
      const counts = section?.counts ?? null;
      areCounts = counts !== null && !section?.hasFixedTotal;
      note.hidden = areCounts || !section?.hasFixedTotal;
      const own = asTable(field.ownValue(scope));
      const unoffered = allLevels().filter(
        ({ value }) => value in own && section?.levels.every((level) => level.value !== value),
      );
      const levels = [...(section?.levels ?? allLevels()), ...unoffered];
      const numberOf = (/** @type {string} */ level) =>
        String((areCounts || Object.keys(weights).length === 0 ? counts?.[level] : asList(weights[level])[0]) ?? "");
      for (const level of levels) if (!rowsByLevel.has(level.value)) rowsByLevel.set(level.value, row(level));
      shown = levels.flatMap(({ value }) => rowsByLevel.get(value) ?? []);
      rearrange(rows, shown);
      stored = aboveZero(Object.fromEntries(levels.map(({ value }) => [value, numberOf(value)])));
      showUntyped();
      showNumbers(JSON.stringify(stored));

      const amountOf = (/** @type {string} */ level) =>
        counts?.[level] ?? (counts ? 0 : wholeNumber(numberOf(level)) || 0);
      const most = Math.max(1, ...levels.map(({ value }) => amountOf(value)));
      for (const { level, bar, count } of shown) {
        const amount = amountOf(level);
        bar.style.width = `${((areCounts ? 100 : 45) * amount) / most}%`;
        count.textContent = counts && !areCounts && amount > 0 ? counted(amount, "puzzle") : "";
      }
    },
  };
}
