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
  const closer = signButton("×", "Close", () => dialog.close());
  const heading = element("header", { class: "row" }, element("h2", { id }, title), closer);
  dialog.append(heading, ...content((value) => dialog.close(value)));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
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
