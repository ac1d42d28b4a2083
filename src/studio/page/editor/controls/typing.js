// Keeps what is typed and what the file has in step, without either trampling the other.

/** How long a pause in typing is, for words and for values that mean nothing until they are whole. */
export const PAUSE_MS = { words: 150, values: 600, never: null };

/**
 * @param {HTMLElement} inputs One input, or an element around several.
 * @param {object} options
 * @param {number | null} options.pause
 * @param {() => string} options.read What is typed, as the file would give it back.
 * @param {(text: string) => void} options.write
 * @param {(text: string, how: { continues: boolean, isQuiet: boolean }) => Promise<boolean>} options.save
 * @param {() => void} options.revert Called when the typing has come back to what the file has.
 * @returns {(text: string) => void} To be told what the file has.
 */
export function typing(inputs, { pause, read, write, save, revert }) {
  /** @type {string | null} */
  let stored = null;
  /** What is on its way to the file. @type {string[]} */
  const sent = [];
  let continues = false;
  let timer = 0;

  const send = async (/** @type {boolean} */ isQuiet) => {
    clearTimeout(timer);
    const text = read();
    if (sent.length === 0 && text === stored) return revert();
    if (isQuiet && sent.at(-1) === text) return;
    sent.push(text);
    const wasContinuing = continues;
    continues = isQuiet;
    const isSaved = await save(text, { continues: wasContinuing, isQuiet });
    continues &&= isSaved || wasContinuing;
    sent.shift();
  };

  inputs.addEventListener("input", () => {
    clearTimeout(timer);
    if (pause !== null) timer = setTimeout(() => void send(true), pause);
  });
  inputs.addEventListener("change", () => void send(false));
  inputs.addEventListener("focusout", () => (continues = false));
  inputs.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    write(stored ?? "");
    void send(false);
  });

  return (text) => {
    if (text === stored) return;
    stored = text;
    if (sent.includes(text)) return;
    // Another program or an undo has changed it, and that counts for more than a half-typed word.
    clearTimeout(timer);
    write(text);
  };
}
