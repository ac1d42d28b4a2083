// One page, or the cover, on the screen. It holds a picture only while it is near the window, so a
// long book costs no more than a short one.

import { adapter } from "../adapter.js";
import { address } from "../api.js";
import { button, element, refill } from "../dom.js";

/** @import { Area, Part, Puzzle, View } from "../types.js" */

/** @type {((puzzle: Puzzle, view: View) => unknown) | null} */
let onPuzzle = null;

/**
 * From now on each puzzle is a button.
 * @param {(puzzle: Puzzle, view: View) => unknown} press
 */
export function onPuzzlePressed(press) {
  onPuzzle = press;
}

export class Sheet {
  /**
   * @param {Part} part
   * @param {number} number
   */
  constructor(part, number) {
    this.part = part;
    this.number = number;
    this.id = `${part}-${number}`;
    this.name = { pages: `Page ${number}`, answers: `Answers, page ${number}`, cover: "Cover" }[part];
    /** @type {"cover" | "recto" | "verso"} */
    this.side = part === "cover" ? "cover" : number % 2 === 1 ? "recto" : "verso";
    this.picture = element("div", { class: "picture" });
    this.marks = element("div", { class: "marks" });
    const paper = element("div", { class: "paper" }, this.picture, this.marks);
    const caption = element("figcaption", {}, this.name);
    this.element = element("figure", { id: this.id, class: `page ${this.side}` }, paper, caption);
    /** The build whose picture it has, or waits for. @type {number | null} */
    this.made = null;
    this.isCurrent = false;
  }

  /**
   * Its picture, ready to be shown; null if that cannot be had.
   * @param {string} book
   * @param {View} view
   */
  async fetch(book, { made }) {
    const picture = element("img", { alt: this.name });
    return adapter.draw(picture, address("/page.svg", { book, part: this.part, page: this.number, made })).then(
      () => picture,
      () => (picture.naturalWidth > 0 ? picture : null),
    );
  }

  /**
   * The old picture stays until the new one is ready, so that nothing flashes.
   * @param {string} book
   * @param {View} view
   */
  async load(book, view) {
    if (this.made === view.made) return;
    this.made = view.made;
    const picture = await this.fetch(book, view);
    if (this.made === view.made) this.show(picture, view);
  }

  /**
   * @param {HTMLImageElement | null} picture
   * @param {View} view
   */
  show(picture, view) {
    this.made = picture ? view.made : null;
    if (picture) this.picture.replaceChildren(picture);
    this.mark(view);
  }

  unload() {
    this.made = null;
    this.picture.replaceChildren();
    if (!this.marks.contains(document.activeElement)) this.marks.replaceChildren();
  }

  /**
   * Draws its guides, and a button over each puzzle.
   * @param {View} view
   */
  mark(view) {
    const { width, height } = (this.part === "cover" && view.cover) || view;
    const placed = (/** @type {HTMLElement} */ mark, /** @type {Area} */ [x, y, across, down]) => {
      mark.style.left = `${(100 * x) / width}%`;
      mark.style.top = `${(100 * y) / height}%`;
      mark.style.width = `${(100 * across) / width}%`;
      mark.style.height = `${(100 * down) / height}%`;
      return mark;
    };
    const guides = view.guides[this.side].map(({ line, area }) =>
      placed(element("div", { class: `guide ${line}` }), area),
    );
    const puzzles = onPuzzle && this.part === "pages" ? view.puzzles.filter(({ page }) => page === this.number) : [];
    const buttons = puzzles.map((puzzle) => {
      const label = `Replace puzzle ${puzzle.label}`;
      const attributes = { class: "puzzle", "aria-label": label, "data-focus": puzzle.label };
      return placed(
        button(attributes, () => onPuzzle?.(puzzle, view), element("span", {}, "Replace")),
        puzzle.area,
      );
    });
    refill(this.marks, ...guides, ...buttons);
    this.setCurrent(this.isCurrent);
  }

  /**
   * Tab stops only at the puzzles being looked at, or it would never get past a long book.
   * @param {boolean} isCurrent
   */
  setCurrent(isCurrent) {
    this.isCurrent = isCurrent;
    for (const puzzle of this.marks.querySelectorAll("button")) puzzle.tabIndex = isCurrent ? 0 : -1;
  }
}
