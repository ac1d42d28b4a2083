// One key in the form: its label, its control, its help, and any error that is about it.

import { bookCalled, everyBook } from "../books.js";
import { button, element, freshId, redraw } from "../dom.js";
import { explained, phrase } from "../messages.js";
import { bringForward } from "../panes.js";
import { glanceAt } from "../viewer/viewer.js";
import { Draft } from "./draft.js";
import { showOverrides } from "./overrides.js";

/** @import { Definition, KeyPath, SectionForm, State, Table, Value } from "../types.js" */
/** @import { SaveOptions, ValueMaker } from "./draft.js" */

/**
 * The table that some fields are in, as it is now.
 * @typedef {object} Scope
 * @property {Table} values
 * @property {Table} inherited
 * @property {SectionForm | null} section What its section offers, if it is a section's.
 * @property {State} state
 * @property {boolean} [isShared] The table is what all books share, or lies within that.
 * @property {boolean} [isOff] The table is not in use, as a cover's is not in a book without one.
 */

/**
 * @typedef {object} Control
 * @property {HTMLElement} element
 * @property {(scope: Scope) => void} show
 * @property {boolean} [isGroup] It has several inputs, so its label is a legend.
 */

/** @typedef {(field: Field) => Control} ControlMaker */

/** @param {KeyPath} path */
export function pathName({ section, keys }) {
  return `${section ?? "book"}/${keys.join(".")}`;
}

/**
 * The path of a key in a table. It follows the table, if that is a section that moves.
 * @param {KeyPath} table
 * @param {string[]} keys Outermost first.
 * @returns {KeyPath}
 */
export function pathWithin(table, ...keys) {
  return {
    get section() {
      return table.section;
    },
    keys: [...table.keys, ...keys],
  };
}

/** @param {HTMLElement} field */
export function unfold(field) {
  // A section's card opens for this.
  field.dispatchEvent(new Event("unfold", { bubbles: true }));
  field.hidden = false;
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

/**
 * Brings a field into view, with the focus in it.
 * @param {HTMLElement | null} field
 */
export function reveal(field) {
  if (!field) return;
  bringForward("edit");
  // The pane turns to its form for this.
  field.dispatchEvent(new Event("reveal", { bubbles: true }));
  unfold(field);
  field.scrollIntoView({ block: "center" });
  focusWithin(field);
}

/** @param {HTMLElement} field */
function focusWithin(field) {
  const inputs = [...field.querySelectorAll("input, select, textarea, button:not(.link)")];
  const first = inputs.find((input) => input instanceof HTMLElement && input.offsetParent !== null);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

export class Field {
  /**
   * @param {Definition} definition
   * @param {KeyPath} path
   * @param {ControlMaker} makeControl
   */
  constructor(definition, path, makeControl) {
    this.definition = definition;
    this.path = path;
    this.id = freshId();
    /** Why the last value was not saved. */
    this.refusal = element("div", { class: "problem", id: `${this.id}-refusal`, role: "alert" });
    this.overrides = element("div", { class: "overrides" });
    this.draft = new Draft(this);
    this.book = bookCalled(null);
    /** The last that it was shown in. @type {Scope | null} */
    this.scope = null;
    this.element = element("div", { class: `field ${definition.control.type}`, "data-path": pathName(path) });
    this.control = makeControl(this);

    this.help = element("p", { class: "help", id: `${this.id}-help` });
    const fault = element("div", { class: "problem fault", id: `${this.id}-fault` });
    const { isGroup, element: control } = this.control;
    const label = element(isGroup ? "p" : "label", { class: "label", id: `${this.id}-label` }, definition.label);
    this.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.draft.isRefused) this.revert();
    });
    if (isGroup) {
      this.element.setAttribute("role", "group");
      this.element.setAttribute("aria-labelledby", label.id);
      this.element.append(label, this.help, control, this.overrides, this.refusal, fault);
    } else {
      label.setAttribute("for", this.id);
      this.element.append(label, control, this.overrides, this.refusal, fault, this.help);
    }
  }

  /** The attributes that tie an input to this field's label, help and errors. */
  get ties() {
    return {
      id: this.id,
      name: this.path.keys.join("."),
      "aria-describedby": `${this.id}-refusal ${this.id}-fault ${this.id}-help`,
    };
  }

  /** What to call having no value, where the key has no fixed default. */
  get unset() {
    return this.definition.help.includes("Default:") ? "Automatic" : "Not set";
  }

  /** False once its section has been removed. */
  get isInAForm() {
    return this.element.closest(".form") !== null;
  }

  /**
   * The value that the user has just chosen here, or else the one that the file has.
   * @param {Scope} scope
   */
  ownValue({ values }) {
    const shown = this.draft.attempt?.shown;
    return shown === undefined ? values[this.definition.key] : (shown ?? undefined);
  }

  /**
   * The value that applies where the file has none.
   * @param {Scope} scope
   */
  fallback({ inherited }) {
    return inherited[this.definition.key] ?? this.definition.default ?? undefined;
  }

  /** @param {Scope} scope */
  show(scope) {
    const { key } = this.definition;
    const hasChanged = JSON.stringify(scope.values[key]) !== JSON.stringify(this.scope?.values[key]);
    if (scope.state !== this.scope?.state) this.book = scope.isShared ? everyBook : bookCalled(scope.state.book);
    this.scope = scope;
    const keys = scope.section?.keys ?? (scope.isShared ? scope.state.editor?.form?.shared.keys : null);
    const applies = this.path.keys.length > 1 || (keys?.includes(key) ?? true);
    const isOffered = applies || scope.values[key] !== undefined;
    this.draft.keepUpWith(scope.state, hasChanged || !isOffered || scope.isOff === true);
    this.element.hidden = !isOffered;
    this.element.dataset.path = pathName(this.path);
    this.control.show(scope);
    showOverrides(this.overrides, this, scope);
    this.showHelp();
    this.showRefusal();
  }

  /** Shows it again, after a change in its draft. */
  refresh() {
    if (this.scope) this.show(this.scope);
  }

  showHelp() {
    const { section } = this.path;
    redraw(this.help, section, () => phrase(this.definition.help, this.path));
    // Tab reaches the fields that these lead to anyway.
    for (const link of this.help.querySelectorAll("button")) link.tabIndex = -1;
  }

  showRefusal() {
    const { problem, isRefused } = this.draft;
    const { section } = this.path;
    redraw(this.refusal, [problem, isRefused, section], () => [
      ...(problem ? explained({ ...problem, message: `not saved: ${problem.message}` }, this.path) : []),
      isRefused && button({ class: "link revert", tabindex: "-1" }, () => this.revert(), "Back to the saved value"),
    ]);
    this.element.querySelector(`#${this.id}`)?.setAttribute("aria-invalid", String(problem !== null));
  }

  reveal() {
    reveal(this.element);
  }

  focus() {
    focusWithin(this.element);
  }

  /** Gives up whatever has not been saved. */
  revert() {
    this.draft.discard();
    this.refresh();
  }

  /**
   * Writes a value that was chosen, in place of any that is being typed.
   * @param {Value | null} value
   */
  saveValue(value) {
    this.draft.discard();
    return this.save(() => value, { shown: value });
  }

  /**
   * Writes a new value, and shows here why not if that is refused.
   * @param {ValueMaker} value
   * @param {SaveOptions} [options]
   * @returns {Promise<boolean>} Whether it was written.
   */
  async save(value, options = {}) {
    const isSaved = await this.draft.save(value, options);
    const isOnCover = this.path.keys[0] === "cover" && this.element.isConnected;
    if (isSaved && isOnCover) void glanceAt(({ cover }) => ["cover", cover ? 1 : undefined]);
    return isSaved;
  }
}
