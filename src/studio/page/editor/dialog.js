// A question over the page. The focus goes back to where it was.

import { button, element, freshId, signButton } from "../dom.js";

/**
 * @template T
 * @param {string} title
 * @param {(answer: (value: T | null) => void) => Node[]} content
 * @returns {Promise<T | null>} Null if it is dismissed.
 */
export function ask(title, content) {
  return new Promise((resolve) => {
    const id = freshId();
    const dialog = element("dialog", { "aria-labelledby": id });
    /** @type {T | null} */
    let answered = null;
    const answer = (/** @type {T | null} */ value) => {
      answered = value;
      dialog.close();
    };
    const heading = element(
      "header",
      {},
      element("h2", { id }, title),
      signButton("×", "Close", () => answer(null)),
    );
    dialog.append(heading, ...content(answer));
    dialog.onclose = () => {
      dialog.remove();
      resolve(answered);
    };
    document.body.append(dialog);
    dialog.showModal();
  });
}

/**
 * @param {string} title
 * @param {string[]} paragraphs
 * @param {string} verb
 */
export async function confirm(title, paragraphs, verb) {
  const answer = await ask(title, (/** @type {(value: boolean | null) => void} */ answer) => [
    ...paragraphs.map((text) => element("p", {}, text)),
    element(
      "p",
      { class: "buttons" },
      button({ class: "primary", autofocus: "" }, () => answer(true), verb),
      button({}, () => answer(null), "Cancel"),
    ),
  ]);
  return answer === true;
}
