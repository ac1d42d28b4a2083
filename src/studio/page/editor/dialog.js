// A question over the page. The focus goes back to where it was.

import { button, element, freshId, signButton } from "../dom.js";

/**
 * @param {string} title
 * @param {(answer: (value: string) => void) => Node[]} content
 * @returns {Promise<string>} Empty if it is dismissed.
 */
export function ask(title, content) {
  const id = freshId();
  const dialog = element("dialog", { "aria-labelledby": id });
  return new Promise((resolve) => {
    // The `close` event comes a frame or more late, and until the answer the button that asked ignores presses.
    const answer = (/** @type {string} */ value) => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const dismiss = () => answer("");
    dialog.oncancel = dialog.onclose = (event) => {
      // A file chooser's `cancel` bubbles.
      if (event.target === dialog) dismiss();
    };
    const closer = signButton("×", "Close", dismiss);
    const heading = element("header", { class: "row" }, element("h2", { id }, title), closer);
    dialog.append(heading, ...content(answer));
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
  const answer = await ask(title, (answer) => {
    const yes = button({ class: "primary", autofocus: "" }, () => answer(verb), verb);
    const no = button({}, () => answer(""), "Cancel");
    return [...paragraphs.map((text) => element("p", {}, text)), element("p", { class: "buttons" }, yes, no)];
  });
  return answer === verb;
}
