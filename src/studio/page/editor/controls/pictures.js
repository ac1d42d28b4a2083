// Things that are chosen by their pictures: kinds of puzzle, themes and cover designs.

import { button, element, redraw } from "../../dom.js";
import { catalogue, sample } from "../catalogue.js";
import { ask } from "../dialog.js";
import { goToLacking } from "../mentions.js";
import { editLink } from "../text/buttons.js";
import { asList } from "../values.js";
import { optionFor, ownFile } from "./choice.js";

/** @import { Choices, Offered } from "../../types.js" */
/** @import { Control, Field } from "../field.js" */

/** @param {string} kind */
export function kindPicture(kind) {
  return element("img", { src: sample("kind", kind), alt: "" });
}

/** @param {{ label: string, about?: string | null }} option */
export function captioned({ label, about }) {
  return element("span", { class: "caption" }, element("strong", {}, label), element("span", {}, about));
}

/**
 * @param {string} title
 * @param {string | null} current
 */
export function askForKind(title, current) {
  return ask(title, (answer) => {
    const cards = catalogue.kinds.map((kind, index) => {
      const { value } = kind;
      const made = button({ "data-kind": value }, () => answer(value), kindPicture(value), captioned(kind));
      made.ariaCurrent = String(value === current);
      made.autofocus = current === null ? index === 0 : value === current;
      return element("li", {}, made);
    });
    return [element("ul", { class: "gallery kinds" }, ...cards)];
  });
}

/**
 * @param {Field} field
 * @returns {Control}
 */
export function kindPicker(field) {
  let kind = "";
  const picker = button({ ...field.ties, class: "row kind-picker" }, async () => {
    const chosen = await askForKind("Which kind of puzzle?", kind);
    if (!chosen || chosen === kind) return;
    void field.saveValue(chosen).then((isSaved) => {
      // By then the user may have gone on to something else.
      if (isSaved && document.activeElement === picker) goToLacking(field.path.section);
    });
  });
  return {
    element: picker,
    show(scope) {
      const option = optionFor(catalogue.kinds, asList(field.ownValue(scope) ?? field.fallback(scope))[0] ?? "");
      kind = option.value;
      picker.ariaLabel = `${field.definition.label}: ${option.label}`;
      redraw(picker, option, () => [
        catalogue.kinds.includes(option) && kindPicture(kind),
        captioned(option),
        element("span", { class: "verb" }, "Change"),
      ]);
    },
  };
}

/**
 * @param {Field} field
 * @param {"theme" | "design"} category
 * @param {Choices} choices
 * @returns {Control}
 */
export function pictureChoice(field, category, { builtIn, endings }) {
  const shelf = element("div", { class: "shelf" });
  const card = (/** @type {Offered} */ option) => {
    const { value, label, about } = option;
    const radio = element("input", { type: "radio", name: field.id, value, "data-focus": value });
    radio.onchange = () => void field.saveValue(value);
    const picture =
      builtIn.includes(option) && element("img", { src: sample(category, value), alt: "", loading: "lazy" });
    return element(
      "label",
      { title: about ?? label },
      radio,
      picture || element("span", { class: "own" }, "Your file"),
      element("span", {}, label),
    );
  };
  const link = editLink(field);
  return {
    element: element("div", {}, shelf, ownFile(field, endings, "Use a file of your own…"), link.element),
    isGroup: true,
    show(scope) {
      const [value] = asList(field.ownValue(scope) ?? field.fallback(scope));
      // A cover with a picture all round has the design that was made for one.
      const usual = scope.values.wrap_picture === undefined ? builtIn[0]?.value : "picture";
      const chosen = optionFor(builtIn, value ?? usual ?? "");
      const options = builtIn.includes(chosen) ? builtIn : [...builtIn, chosen];
      link.show(value, scope);
      redraw(shelf, options, () => options.map(card));
      for (const radio of shelf.querySelectorAll("input")) radio.checked = radio.value === chosen.value;
    },
  };
}
