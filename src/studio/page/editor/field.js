// One key in the form: its label, its control, its help, and any error that is about it.

import { Refusal, problemOf } from "../api.js";
import { element, freshId, redraw } from "../dom.js";
import { explained, phrase } from "../messages.js";
import { warn } from "../notices.js";
import { glanceAt } from "../viewer/viewer.js";
import { set } from "./changes.js";

/** @import { Change, Definition, KeyPath, Problem, SectionForm, State, Table, Value } from "../types.js" */

/**
 * The table that some fields are in, as it is now.
 * @typedef {object} Scope
 * @property {Table} values
 * @property {Table} inherited
 * @property {SectionForm | null} section What its section offers, if it is a section's.
 * @property {State} state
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
 * @param {unknown} value
 * @returns {Table}
 */
export function asTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? /** @type {Table} */ (value) : {};
}

/**
 * A list's items as text. Anything else is a list of one.
 * @param {Value | undefined} value
 */
export function asList(value) {
  const items = value === undefined ? [] : [value].flat();
  return items.map((item) => (typeof item === "string" ? item : JSON.stringify(item)));
}

/**
 * @param {HTMLElement} slot
 * @param {Problem | null} problem
 * @param {number | null} section
 */
export function showProblem(slot, problem, section) {
  redraw(slot, problem, () => (problem ? explained(problem, { section }) : []));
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
    /** The file's value at that time. */
    this.refusedOver = "";
    this.own = "";
    this.element = element("div", { class: `field ${definition.control.type}`, "data-path": pathName(path) });
    this.control = makeControl(this);

    const help = element(
      "p",
      { class: "help", id: `${this.id}-help` },
      ...phrase(definition.help, { section: path.section }),
    );
    // Tab reaches the fields that these lead to anyway.
    for (const link of help.querySelectorAll("button")) link.tabIndex = -1;
    const fault = element("div", { class: "problem fault", id: `${this.id}-fault` });
    const { isGroup, element: control } = this.control;
    const label = element(isGroup ? "p" : "label", { class: "label", id: `${this.id}-label` }, definition.label);
    if (isGroup) {
      this.element.setAttribute("role", "group");
      this.element.setAttribute("aria-labelledby", label.id);
      this.element.append(label, help, control, this.refusal, fault);
    } else {
      label.setAttribute("for", this.id);
      this.element.append(label, control, this.refusal, fault, help);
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

  /**
   * The value that the file has here.
   * @param {Scope} scope
   */
  ownValue({ values }) {
    return values[this.definition.key];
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
    this.own = JSON.stringify(this.ownValue(scope) ?? null);
    if (this.own !== this.refusedOver) this.refuse(null);
    const isSet = this.ownValue(scope) !== undefined;
    const applies = this.path.keys.length > 1 || (scope.section?.keys.includes(this.definition.key) ?? true);
    this.element.hidden = !applies && !isSet;
    this.control.show(scope);
  }

  /** Says that what was being typed has given way to a change in the file. */
  overtaken() {
    this.refuse(new Refusal({ message: "this was changed in the file meanwhile, and that change is kept", hints: [] }));
  }

  /** @param {unknown} error Null once there is none. */
  refuse(error) {
    this.refusedOver = this.own;
    const problem = error === null ? null : problemOf(error);
    showProblem(this.refusal, problem && { ...problem, message: `not saved: ${problem.message}` }, this.path.section);
    this.element.querySelector(`#${this.id}`)?.setAttribute("aria-invalid", String(problem !== null));
  }

  /** @param {Value | null} value */
  saveValue(value) {
    return this.save(() => value);
  }

  /**
   * Writes a new value, and shows here why not if that is refused.
   * @param {() => Value | null} value It is asked for when its turn comes. Null takes the key out.
   * @param {{ continues?: boolean, isQuiet?: boolean, besides?: () => Change[] }} [options]
   *   A quiet one is half typed, so a refusal is not shown yet.
   * @returns {Promise<boolean>} Whether it was written.
   */
  async save(value, { continues = false, isQuiet = false, besides = () => [] } = {}) {
    // A file may take so long to be stored that another book is in view by now.
    if (!this.element.closest(".form")?.isConnected) {
      warn(
        new Refusal({
          message: `“${this.definition.label}” was not set, since its book is no longer in view`,
          hints: [],
        }),
      );
      return false;
    }
    try {
      await set(() => [{ ...this.path, value: value() }, ...besides()], continues);
      this.refuse(null);
      if (this.path.keys[0] === "cover") void glanceAt(({ cover }) => ["cover", cover ? 1 : undefined]);
      return true;
    } catch (error) {
      if (!isQuiet) this.refuse(error);
      return false;
    }
  }
}
