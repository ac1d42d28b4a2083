// The form for what all books share. It has the same fields as a book's.

import { element } from "../dom.js";
import { BookForm } from "./form.js";

/** @import { Form, KeyPath, State } from "../types.js" */

export class SharedForm extends BookForm {
  /** @param {() => BookForm | null} ownForm That of the book in view. */
  constructor(ownForm) {
    super("More for each whole book");
    this.ownForm = ownForm;
    /** @type {{ form: Form, book: string | null } | null} */
    this.shown = null;
    this.element.classList.add("shared");
    for (const group of this.element.children) group.id = `shared-${group.id}`;
    this.sections.adder.removeAttribute("id");
    const lead = "What you set here goes for every book, unless a book has its own.";
    this.element.prepend(element("p", { class: "lead" }, lead));
  }

  /**
   * @override
   * @param {Form} form
   * @param {State} state
   */
  show(form, state) {
    this.shown = { form, book: state.book };
    const { values, section } = form.shared;
    const asABook = { values, inherited: {}, sections: [section], isEdition: false, needsAuthor: false };
    super.show({ ...form, ...asABook, isShared: true }, state);
  }

  /**
   * Whether the book in view gets a key from here.
   * @param {KeyPath} path
   */
  holds({ section, keys: [key = "", inner] }) {
    if (!this.shown || section !== null) return false;
    const { form, book } = this.shown;
    const isOffered = [...form.shared.keys, ...form.shared.section.keys].includes(key);
    const isOverridden = form.shared.overrides.some(
      (override) => override.book === book && override.shared[0] === key && (override.shared[1] ?? inner) === inner,
    );
    return key in form.shared.values ? !isOverridden : isOffered && !(key in form.values);
  }

  /**
   * A key that the book sets for itself is found in the book's own form.
   * @override
   * @param {KeyPath} path
   * @returns {HTMLElement | null}
   */
  find(path) {
    return this.holds(path) ? super.find(path) : (this.ownForm()?.find(path) ?? null);
  }
}
