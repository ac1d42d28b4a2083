// How many puzzles of each level a section has. Where dates or pages set the total, they are shares.

import { Refusal } from "../../api.js";
import { element, redraw, setText } from "../../dom.js";
import { counted } from "../../words.js";
import { catalogue } from "../catalogue.js";
import { asList, asTable } from "../field.js";
import { PAUSE_MS, typing } from "./typing.js";

/** @import { Offered } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

/**
 * @param {Offered} level
 * @param {string} number
 */
function row({ value, label }, number) {
  const input = element("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    value: number,
    name: `mix.${value}`,
    placeholder: "0",
    "data-level": value,
  });
  const bar = element("span", { class: `swatch ${value}` });
  return element(
    "label",
    {},
    element("span", {}, label),
    input,
    element("span", { class: "share" }, bar, element("small")),
  );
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
  const inputs = () => [...rows.querySelectorAll("input")];
  /** Whether the numbers are counts, so that their sum is the section's. */
  let areCounts = false;

  const written = (/** @type {(input: HTMLInputElement) => string} */ number) =>
    JSON.stringify(
      Object.fromEntries(
        inputs()
          .map((input) => [input.dataset.level, number(input)])
          .filter(([, own]) => Number(own) !== 0),
      ),
    );
  const showNumbers = typing(field, rows, {
    pause: PAUSE_MS.values,
    read: () => written((input) => input.value),
    write(text) {
      for (const input of inputs()) setText(input, JSON.parse(text)[input.dataset.level ?? ""] ?? "");
    },
    async save(text, how) {
      /** @type {Record<string, string>} */
      const numbers = JSON.parse(text);
      const total = Object.values(numbers).reduce((sum, number) => sum + Number(number), 0);
      if (total === 0 && areCounts) {
        if (!how.isQuiet)
          field.refuse(
            new Refusal({ message: "there are no puzzles in this mix", hints: ["give one level a number"] }),
          );
        return false;
      }
      const count = { section: field.path.section, keys: ["count"], value: String(total) };
      return field.save(() => numbers, {
        ...how,
        besides: () => (areCounts && Number.isInteger(total) && total > 0 ? [count] : []),
      });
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
      redraw(rows, levels, () => levels.map((level) => row(level, numberOf(level.value))));
      showNumbers(written((input) => numberOf(input.dataset.level ?? "")));

      const amountOf = (/** @type {string} */ level) => counts?.[level] ?? (counts ? 0 : Number(numberOf(level)) || 0);
      const most = Math.max(1, ...levels.map(({ value }) => amountOf(value)));
      for (const input of inputs()) {
        const amount = amountOf(input.dataset.level ?? "");
        const [bar, count] = input.nextElementSibling?.children ?? [];
        if (bar instanceof HTMLElement) bar.style.width = `${((areCounts ? 100 : 45) * amount) / most}%`;
        if (count) count.textContent = counts && !areCounts && amount > 0 ? counted(amount, "puzzle") : "";
      }
    },
  };
}
