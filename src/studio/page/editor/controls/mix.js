// How many puzzles of each level a section has. Where something else sets the total, they are shares.

import { Refusal } from "../../api.js";
import { element, freshId, rearrange, redraw, setText } from "../../dom.js";
import { counted, isSameName, wholeNumber } from "../../words.js";
import { catalogue } from "../catalogue.js";
import { asList, asTable } from "../values.js";
import { PAUSE_MS, typing } from "./typing.js";

/** @import { Offered } from "../../types.js" */
/** @import { Control, Field, Scope } from "../field.js" */

/** Each level's number, as it is written. @typedef {Record<string, string>} Numbers */

/**
 * Without the levels that have none.
 * @param {Numbers} numbers
 */
function aboveZero(numbers) {
  return Object.fromEntries(Object.entries(numbers).filter(([, own]) => own.trim() && wholeNumber(own) !== 0));
}

/**
 * What the numbers are, and a sentence or two that say so. For several sections at once they may be either.
 * @param {Scope} scope
 * @param {number} sum
 * @returns {{ unit: "counts" | "shares" | "either", lead: string, rest: string }}
 */
function meaning({ section, values, inherited, state }, sum) {
  const [count] = asList(values.count ?? inherited.count);
  const shares = (/** @type {string} */ rest) => ({
    unit: /** @type {const} */ ("shares"),
    lead: "These numbers are shares.",
    rest,
  });
  const form = state.editor?.form;
  const each = section && (form?.values.versions ?? form?.inherited.versions) ? "in each version" : "in all";
  const total = section?.total ? counted(section.total, "puzzle") : null;
  if (count !== undefined && isSameName(count, "fill")) return shares("The page limit sets the total.");
  if (section?.hasFixedTotal || asTable(values.dates).to)
    return shares(`The dates set the total${total ? `: ${total} ${each}` : ""}.`);
  if (!section) {
    if (count !== undefined) return shares("They divide each section’s number of puzzles.");
    const lead = "These numbers are counts for each section.";
    return {
      unit: "either",
      lead,
      rest: "One that has its own number of puzzles, or a last day, takes them as shares.",
    };
  }
  // While the section has an error, its mix is shown as it is written.
  if (!total && count !== undefined && wholeNumber(count) !== sum) return shares(`They divide the ${count} puzzles.`);
  const ofFile = `With none, the file’s puzzles are taken whatever their levels.`;
  const rest =
    sum > 0
      ? `They make ${counted(sum, "puzzle")} ${each}.`
      : (values.from ?? inherited.from)
        ? ofFile
        : "Their sum becomes the number of puzzles.";
  return { unit: "counts", lead: "These numbers are counts.", rest };
}

/**
 * @param {Offered} level
 * @param {string} noteId
 */
function row({ value, label }, noteId) {
  const attributes = { type: "text", inputmode: "numeric", autocomplete: "off", placeholder: "0" };
  const input = element("input", { ...attributes, name: `mix.${value}`, "aria-describedby": noteId });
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
  const note = element("p", { class: "help meaning", id: freshId() });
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
    element: element("div", {}, note, rows),
    isGroup: true,
    show(scope) {
      const { section } = scope;
      const weights = asTable(field.ownValue(scope) ?? field.fallback(scope));
      const counts = section?.counts ?? null;
      const showsCounts = counts !== null && (!section?.hasFixedTotal || Object.keys(weights).length === 0);
      const own = asTable(field.ownValue(scope));
      const unoffered = allLevels().filter(
        ({ value }) => value in own && section?.levels.every((level) => level.value !== value),
      );
      const levels = [...(section?.levels ?? allLevels()), ...unoffered];
      const numberOf = (/** @type {string} */ level) =>
        String((showsCounts ? counts?.[level] : asList(weights[level])[0]) ?? "");
      for (const level of levels) if (!rowsByLevel.has(level.value)) rowsByLevel.set(level.value, row(level, note.id));
      shown = levels.flatMap(({ value }) => rowsByLevel.get(value) ?? []);
      rearrange(rows, shown);
      stored = aboveZero(Object.fromEntries(levels.map(({ value }) => [value, numberOf(value)])));
      showUntyped();
      showNumbers(JSON.stringify(stored));

      const sum = Object.values(stored).reduce((total, number) => total + (wholeNumber(number) || 0), 0);
      const said = meaning(scope, sum);
      areCounts = said.unit === "counts";
      redraw(note, said, () => [element("strong", {}, said.lead), ` ${said.rest}`]);

      const amountOf = (/** @type {string} */ level) =>
        counts?.[level] ?? (counts ? 0 : wholeNumber(numberOf(level)) || 0);
      const most = Math.max(1, ...levels.map(({ value }) => amountOf(value)));
      for (const { level, bar, count } of shown) {
        const amount = amountOf(level);
        bar.style.width = `${((said.unit === "shares" ? 45 : 100) * amount) / most}%`;
        const outcome = counts ? counted(amount, "puzzle") : `${Math.round((100 * amount) / sum)}%`;
        count.textContent = said.unit === "shares" && amount > 0 ? outcome : "";
      }
    },
  };
}
