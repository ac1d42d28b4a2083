// The form for one book, and the finding of a key's field in it.

import { element, freshId, refill } from "../dom.js";
import { explained } from "../messages.js";
import { catalogue } from "./catalogue.js";
import { pathName, unfold } from "./field.js";
import { fields, picked } from "./fields.js";
import { Sections } from "./sections.js";

/** @import { Form, KeyPath, Problem, State } from "../types.js" */

export class BookForm {
  constructor(foldAfterSections = "More for the whole book") {
    this.sections = new Sections();
    const { groups, bookKeys } = catalogue;
    this.element = element("div", { class: "form" });
    this.groups = groups.map(({ id, title, common, folded }) => {
      const foldName = id === "puzzles" ? foldAfterSections : "More";
      const control = fields({ section: null, keys: [] }, picked(bookKeys, common), picked(bookKeys, folded), foldName);
      const children = [element("h2", {}, title), id === "puzzles" && this.sections.element, control.element];
      this.element.append(element("section", { id: `group-${id}` }, ...children));
      return control;
    });
    this.question = element(
      "p",
      { class: "question", id: freshId(), hidden: "" },
      element("strong", {}, "Who is the author?"),
      " A book for this printer needs a name on its cover and its copyright page.",
    );
    this.author = this.element.querySelector("input[name=author]");
    this.authorNotes = this.author?.getAttribute("aria-describedby");
    this.author?.parentElement?.after(this.question);
    /** The error that stands beside a field, and where. @type {{ slot: HTMLElement, problem: string } | null} */
    this.fault = null;
  }

  /**
   * @param {Form} form
   * @param {State} state
   */
  show(form, state) {
    const { values, inherited, isShared = false } = form;
    for (const group of this.groups) group.show({ values, inherited, section: null, state, isShared });
    this.sections.show(form, state);
    this.question.hidden = !form.needsAuthor;
    this.author?.setAttribute("aria-describedby", (form.needsAuthor ? `${this.question.id} ` : "") + this.authorNotes);
  }

  /** Puts the focus where a new book most needs something typed. */
  focusFirst() {
    const box = this.question.hidden ? this.element.querySelector("input") : this.author;
    if (!(box instanceof HTMLInputElement)) return;
    box.focus();
    if (box === this.author) box.select();
  }

  /**
   * The element of a key's field, or else of the nearest that holds it. Its card is opened.
   * @param {KeyPath} path
   */
  find({ section, keys }) {
    if (section !== null && keys.length > 0) this.sections.open(section);
    for (let length = keys.length; length >= Math.min(1, keys.length); length -= 1) {
      const name = pathName({ section, keys: keys.slice(0, length) });
      const found = this.element.querySelector(`[data-path="${CSS.escape(name)}"]`);
      if (found instanceof HTMLElement) return found;
    }
    return null;
  }

  /**
   * Puts an error beside its field, and unfolds that.
   * @param {Problem | null} problem
   * @returns {HTMLElement | null} The field, if it has one.
   */
  placeFault(problem) {
    const written = JSON.stringify(problem);
    // An error that has been shown once does not open its card again and again.
    if (this.fault?.problem === written && this.fault.slot.isConnected) return this.fault.slot.parentElement;
    if (this.fault) refill(this.fault.slot);
    const field = problem?.field ? this.find(problem.field) : null;
    const slot = field?.querySelector(":scope > .fault");
    this.fault = slot instanceof HTMLElement ? { slot, problem: written } : null;
    if (!this.fault || !field || !problem) return null;
    refill(this.fault.slot, ...explained(problem, problem.field ?? {}));
    unfold(field);
    return field;
  }
}
