// A box for a long text, with its lines numbered. A copy of the text lies unseen under the box, wrapped in
// the same way, and gives it its height and the places of the numbers.

import { element } from "../../dom.js";

export class TextBox {
  /** @param {Record<string, string>} attributes */
  constructor(attributes) {
    this.input = element("textarea", { autocomplete: "off", ...attributes });
    this.lines = element("div", { class: "lines", "aria-hidden": "true" });
    this.element = element("div", { class: "text-box" }, element("div", {}, this.lines, this.input));
    /** @type {string[]} */
    this.drawn = [];
    this.input.addEventListener("input", () => this.drawLines());
  }

  get text() {
    return this.input.value;
  }

  /** The caret keeps its place, as nearly as it can. */
  set text(text) {
    const { selectionStart } = this.input;
    this.input.value = text;
    this.input.setSelectionRange(selectionStart, selectionStart);
    this.drawLines();
  }

  /** Only those between the first and the last that have changed are made again. */
  drawLines() {
    const [old, lines] = [this.drawn, this.text.split("\n")];
    const most = Math.min(old.length, lines.length);
    let [start, kept] = [0, 0];
    while (start < most && old[start] === lines[start]) start += 1;
    while (start + kept < most && old.at(-1 - kept) === lines.at(-1 - kept)) kept += 1;
    const changed = new Range();
    changed.setStart(this.lines, start);
    changed.setEnd(this.lines, old.length - kept);
    changed.deleteContents();
    const made = new DocumentFragment();
    for (const line of lines.slice(start, lines.length - kept)) made.append(element("div", {}, line));
    changed.insertNode(made);
    this.drawn = lines;
  }

  /** @param {number | null} line From 1. */
  mark(line) {
    this.lines.querySelector(".is-wrong")?.classList.remove("is-wrong");
    if (line !== null) this.lines.children[line - 1]?.classList.add("is-wrong");
  }

  /**
   * Puts the caret there, and brings it into view.
   * @param {number} line From 1.
   * @param {number} column In characters, from 1.
   */
  goTo(line, column) {
    const before = [...this.drawn.slice(0, line - 1), [...(this.drawn[line - 1] ?? "")].slice(0, column - 1).join("")];
    const place = before.join("\n").length;
    this.input.setSelectionRange(place, place);
    this.lines.children[line - 1]?.scrollIntoView({ block: "center" });
  }

  focus() {
    this.input.focus({ preventScroll: true });
  }
}
