// A list in order, such as the pages before the puzzles.

import { button, element, redraw, setAvailable, signButton } from "../../dom.js";
import { asList } from "../field.js";
import { filePicker, upload } from "../files.js";
import { offered, optionFor } from "./choice.js";

/** @import { Choices } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

/**
 * @param {Field} field
 * @param {Choices} choices
 * @returns {Control}
 */
export function list(field, choices) {
  /** @type {string[]} */
  let items = [];
  /** Whether leaving the key out would give some items all the same. */
  let hasFallback = false;
  let isChanging = false;
  const isBuiltIn = (/** @type {string} */ item) => choices.builtIn.some(({ value }) => value === item);

  const save = (/** @type {() => string[]} */ next) =>
    field.save(() => {
      const all = next();
      return all.length > 0 || hasFallback ? all : null;
    });
  const add = (/** @type {string[]} */ added) =>
    save(() => {
      const kept = choices.isBuiltInAlone ? items.filter((item) => !isBuiltIn(item) && !added.some(isBuiltIn)) : items;
      // A cover can only be the first page.
      return added[0] === "cover" ? [...added, ...kept] : [...kept, ...added];
    });

  const row = (/** @type {string} */ label, /** @type {number} */ index) => {
    const control = (/** @type {string} */ sign, /** @type {string} */ verb, /** @type {number | null} */ to) => {
      const made = signButton(sign, `${verb}: ${label}`, async () => {
        // Until the last change shows, this row may no longer be where it seems.
        if (isChanging) return;
        isChanging = true;
        const next = [...items];
        const moved = next.splice(index, 1);
        if (to !== null) next.splice(to, 0, ...moved);
        await save(() => next);
        isChanging = false;
      });
      made.dataset.focus = `${verb} ${label}`;
      setAvailable(made, to === null || (to >= 0 && to < items.length));
      return made;
    };
    return element(
      "li",
      {},
      element("span", {}, label),
      control("↑", "Move up", index - 1),
      control("↓", "Move down", index + 1),
      control("×", "Remove", null),
    );
  };

  const rows = element("ol", { class: "rows" });
  const select = element("select", { ...field.ties, "aria-label": `What to add to: ${field.definition.label}` });
  const addChosen = () => {
    if (select.value) void add([select.value]);
    select.value = "";
    select.focus();
    adder.hidden = true;
  };
  // The arrow keys pass through every choice, so one that is made with them waits for this button.
  const adder = button({ hidden: "" }, addChosen, "Add");
  let isByKeys = false;
  select.onpointerdown = () => (isByKeys = false);
  select.onkeydown = () => (isByKeys = true);
  select.onchange = () => (isByKeys ? (adder.hidden = !select.value) : addChosen());
  const adding = element("span", { class: "control" }, select, adder);
  const { endings } = choices;
  const picker = filePicker({ label: "Add files…", endings, isMultiple: true, zone: field.element }, (files) => {
    upload(files, endings).then(add, (error) => field.refuse(error));
  });
  const reset = button({ class: "link" }, () => field.saveValue(null), "Back to the usual");

  return {
    element: element(
      "div",
      {},
      rows,
      element("div", { class: "control" }, adding, endings.length > 0 && picker),
      reset,
    ),
    isGroup: true,
    show(scope) {
      const usual = scope.state.view?.usual[field.definition.key];
      const given = field.ownValue(scope) ?? field.fallback(scope);
      // A few keys also take their items in one text, with commas.
      items =
        given === undefined
          ? (usual ?? [])
          : asList(given).flatMap((item) => (item.includes(".") ? [item] : item.split(/\s*,\s*/)));
      hasFallback = usual !== undefined || field.fallback(scope) !== undefined;
      reset.hidden = !hasFallback || field.ownValue(scope) === undefined;

      const options = offered(field, choices, scope);
      const labels = items.map((item) => optionFor(options, item).label);
      redraw(rows, labels, () => labels.map(row));
      // A level may come again, and so may a page for notes.
      const mayRepeat = (/** @type {string} */ value) => field.definition.key === "cycle" || value === "notes";
      const isMisplaced = (/** @type {string} */ value) => field.definition.key === "back_matter" && value === "cover";
      const addable = options.filter(
        ({ value }) => !isMisplaced(value) && (mayRepeat(value) || !items.includes(value)),
      );
      redraw(select, addable, () => [
        new Option("Add…", ""),
        ...addable.map(({ value, label }) => new Option(label, value)),
      ]);
      adding.hidden = addable.length === 0;
    },
  };
}
