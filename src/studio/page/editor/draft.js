// A field's value from when the user sets it until the spec has it. One that is refused stays in the
// form, and is tried again whenever the rest of the book changes.

import { Refusal, problemOf } from "../api.js";
import { everyBook, nameInSpec } from "../books.js";
import { current } from "../feed.js";
import { warn } from "../notices.js";
import { reportSaving } from "../saving.js";
import { Overtaken, edit } from "./changes.js";

/** @import { Change, Problem, State, Value } from "../types.js" */
/** @import { Field } from "./field.js" */

/**
 * It is asked for when its turn comes. Null takes the key out, and undefined changes nothing.
 * @typedef {() => Value | null | undefined | Promise<Value | null | undefined>} ValueMaker
 */

/**
 * @typedef {object} SaveOptions
 * @property {boolean} [continues] It is more of the same typing, to be undone with the last.
 * @property {() => Change[]} [besides] What changes with it.
 * @property {Value | null} [shown] What the field's control shows meanwhile.
 * @property {"keep" | "report" | "ignore"} [ifRefused] A value that is half typed is not kept, and needs no report.
 */

/** @typedef {SaveOptions & { value: ValueMaker, isOnItsWay: boolean }} Attempt */

/** @type {Set<Draft>} */
const refused = new Set();

/**
 * All that may decide whether a value is refused.
 * @param {State} state
 */
function circumstances({ editor, books, stage }) {
  const { values, inherited, shared } = editor?.form ?? {};
  return JSON.stringify([values, inherited, shared?.values, editor?.lock, books, stage === "stopped"]);
}

function reportRefused() {
  const values = [...refused].map(({ field }) => ({
    book: field.book,
    label: field.definition.label,
    reveal: () => field.reveal(),
  }));
  reportSaving({ refused: values });
}

/**
 * Tries the refused values of the book in view again, and forgets those whose fields have gone.
 * @param {{ isForced?: boolean }} [options] Unless it is forced, only where something has changed since.
 */
export function retryRefused({ isForced = false } = {}) {
  const state = current();
  for (const draft of refused) {
    const { field, attempt } = draft;
    const name = nameInSpec(field.book, state.book);
    const hasGone = field.book !== everyBook && !state.books.includes(name);
    if (!field.isInAForm || hasGone) draft.forget();
    else if (attempt && !attempt.isOnItsWay && name === state.book && state.editor?.form) {
      const isWorthTrying = state.stage !== "stopped" && (isForced || draft.refusedIn !== circumstances(state));
      if (isWorthTrying) void draft.save(attempt.value, { ...attempt, continues: true });
    }
  }
}

export class Draft {
  /** @param {Field} field */
  constructor(field) {
    this.field = field;
    /** The latest value that the spec does not have. @type {Attempt | null} */
    this.attempt = null;
    /** Why the last value was not saved. @type {Problem | null} */
    this.problem = null;
    /** The circumstances at that time. */
    this.refusedIn = "";
  }

  /** Whether a refused value stands in the field. */
  get isRefused() {
    return refused.has(this);
  }

  /**
   * @param {ValueMaker} value
   * @param {SaveOptions} options
   * @returns {Promise<boolean>} Whether it was written.
   */
  async save(value, options) {
    const { field } = this;
    const attempt = { ...options, value, isOnItsWay: true };
    this.attempt = attempt;
    const action = async () => {
      const message = `“${field.definition.label}” was not set, since its section has gone or changed`;
      if (!field.isInAForm) throw new Refusal({ message, hints: [] });
      const made = await value();
      const changes = made === undefined ? [] : [{ ...field.path, value: made }, ...(options.besides?.() ?? [])];
      return field.book === everyBook ? { setShared: changes } : { set: changes };
    };
    const sent = edit(action, { book: field.book, continues: options.continues });
    field.refresh();
    try {
      await sent;
      if (this.attempt === attempt) this.forget();
      return true;
    } catch (error) {
      attempt.isOnItsWay = false;
      if (this.attempt === attempt || error instanceof Overtaken) this.refuse(error, options);
      return false;
    } finally {
      field.refresh();
    }
  }

  /**
   * @param {unknown} error
   * @param {SaveOptions} options
   */
  refuse(error, { ifRefused = "keep" }) {
    if (!this.field.isInAForm || (ifRefused === "report" && !this.field.element.isConnected)) {
      this.forget();
      warn(error);
    } else if (error instanceof Overtaken || ifRefused === "report") {
      this.discard();
      this.report(error);
    } else if (ifRefused === "keep") {
      this.report(error);
      refused.add(this);
      reportRefused();
    } else this.forget();
  }

  /**
   * Says why something was not saved. Unless its value is kept, that lasts until the book changes.
   * @param {unknown} error
   */
  report(error) {
    this.problem = problemOf(error);
    this.refusedIn = circumstances(current());
  }

  /**
   * @param {State} state
   * @param {boolean} isSuperseded Whether the field has gone from view, or has been given another value.
   */
  keepUpWith(state, isSuperseded) {
    if (!this.isRefused) {
      if (this.problem && this.refusedIn !== circumstances(state)) this.problem = null;
    } else if (isSuperseded && !this.attempt?.isOnItsWay) this.discard();
  }

  /** Gives up the value, and leaves the field's control as it is. */
  forget() {
    this.attempt = null;
    this.problem = null;
    if (refused.delete(this)) reportRefused();
  }

  /** Gives up the value, and whatever is being typed in the field. */
  discard() {
    this.forget();
    this.field.element.dispatchEvent(new Event("discard"));
  }
}
