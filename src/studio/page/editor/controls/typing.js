// Keeps what is typed and what the file has in step, without either trampling the other.

import { isSending } from "../changes.js";

/** @import { Field } from "../field.js" */

/** How long a pause in typing is, for words and for values that mean nothing until they are whole. */
export const PAUSE_MS = { words: 150, values: 600, never: null };

/**
 * Typing is saved quietly at each pause. Only when the box is left is a refusal shown.
 * @param {Field} field
 * @param {HTMLElement} inputs One input, or an element around several.
 * @param {object} options
 * @param {number | null} options.pause
 * @param {() => string} options.read What is typed, as the file would give it back.
 * @param {(text: string) => void} options.write
 * @param {(text: string, how: { continues: boolean, isQuiet: boolean }) => Promise<boolean>} options.save
 * @returns {(text: string) => void} To be told what the file has.
 */
export function typing(field, inputs, { pause, read, write, save }) {
  /** @type {string | null} */
  let stored = null;
  /** What is on its way to the file. @type {string[]} */
  const sent = [];
  /** Whether anything has been typed since the box was last left. */
  let isTyping = false;
  /** Whether some of that has been saved, so that the rest is undone with it. */
  let isPartlySaved = false;
  let timer = 0;

  const send = async (/** @type {boolean} */ isQuiet) => {
    const text = read();
    if (sent.length === 0 && text === stored) return field.refuse(null);
    // A box that has been emptied is about to be filled again. Its line keeps its place until then.
    if (isQuiet && (text === "" || sent.at(-1) === text)) return;
    const continues = isPartlySaved || sent.length > 0;
    sent.push(text);
    const isSaved = await save(text, { continues, isQuiet });
    isPartlySaved ||= isSaved && isTyping;
    sent.splice(sent.indexOf(text), 1);
  };
  const finish = () => {
    clearTimeout(timer);
    if (isTyping) void send(false);
    isTyping = false;
    isPartlySaved = false;
  };

  inputs.addEventListener("input", () => {
    isTyping = true;
    clearTimeout(timer);
    if (pause !== null) timer = setTimeout(() => void send(true), pause);
  });
  inputs.addEventListener("change", finish);
  inputs.addEventListener("focusout", finish);
  inputs.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || sent.length > 0) return;
    clearTimeout(timer);
    isTyping = false;
    write(stored ?? "");
    field.refuse(null);
  });

  return (text) => {
    if (text === stored) return;
    const isUnsaved = isTyping && read() !== stored;
    stored = text;
    if (sent.includes(text)) return;
    // Another program or an undo has changed it, and that counts for more than a half-typed word.
    if (isUnsaved && !isSending()) field.overtaken();
    clearTimeout(timer);
    isTyping = false;
    write(text);
  };
}
