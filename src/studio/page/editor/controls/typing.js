// Keeps what is typed and what the file has in step, without either trampling the other.

import { Refusal } from "../../api.js";
import { isSaving } from "../../saving.js";

/** @import { SaveOptions } from "../draft.js" */
/** @import { Field } from "../field.js" */

/** How long a pause in typing is, for words and for values that mean nothing until they are whole. */
export const PAUSE_MS = { words: 150, values: 600, never: null };

/**
 * Typing is saved quietly at each pause, and a refusal is shown once the typing is over. A box is left
 * as the user has it until the file has that too.
 * @param {Field} field
 * @param {HTMLElement} inputs One input, or an element around several.
 * @param {object} options
 * @param {number | null} options.pause
 * @param {() => string} options.read What is typed, as the file would give it back.
 * @param {(text: string) => void} options.write
 * @param {(text: string, how: SaveOptions) => Promise<boolean>} options.save
 * @param {() => boolean} [options.isComplete] Whether there is no more to type, as in a whole date.
 * @returns {(text: string) => void} To be told what the file has.
 */
export function typing(field, inputs, { pause, read, write, save, isComplete = () => false }) {
  let stored = "";
  /** Whether anything has been typed since the box was last left. */
  let isTyping = false;
  /** How many saves of that have been made or are on their way, so that the rest is undone with them. */
  let run = { saves: 0 };
  let timer = 0;

  const send = async (/** @type {boolean} */ isQuiet) => {
    const [text, own] = [read(), run];
    // While another change is on its way, the file may be about to have something else.
    if (text === stored && !isSaving()) return;
    // A box that has been emptied is about to be filled again. Its line keeps its place until then.
    if (isQuiet && text === "") return;
    own.saves += 1;
    if (!(await save(text, { continues: own.saves > 1, ifRefused: isQuiet ? "ignore" : "keep" }))) own.saves -= 1;
  };
  const stop = () => {
    clearTimeout(timer);
    isTyping = false;
    run = { saves: 0 };
  };
  const finish = () => {
    if (!isTyping) return;
    void send(false);
    stop();
    field.refresh();
  };
  const goOn = () => {
    isTyping = true;
    field.draft.forget();
    field.refresh();
    clearTimeout(timer);
    if (pause !== null) timer = setTimeout(() => void send(!isComplete()), pause);
  };

  inputs.addEventListener("input", goOn);
  // A date's box reports a change at each digit.
  inputs.addEventListener("change", inputs.matches("[type=date]") ? goOn : finish);
  inputs.addEventListener("focusout", finish);
  inputs.addEventListener("keydown", ({ key }) => {
    if (key === "Enter" && !(inputs instanceof HTMLTextAreaElement)) finish();
    if (key === "Escape" && !field.draft.attempt?.isOnItsWay) field.revert();
  });
  field.element.addEventListener("discard", stop);

  return (text) => {
    if (isTyping && text !== stored && !isSaving()) {
      // Another program has changed it, and that counts for more than a half-typed word.
      const message = "this was changed in the file meanwhile, and that change is kept";
      if (read() !== stored) field.draft.report(new Refusal({ message, hints: [] }));
      stop();
    }
    stored = text;
    const { attempt } = field.draft;
    if (!isTyping && (!attempt || attempt.shown !== undefined)) write(text);
  };
}
