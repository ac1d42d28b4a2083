// A reminder of the marks that a Markdown page is written with.

import { element } from "../../dom.js";

const MARKS = [
  ["# Title", "a title"],
  ["## Heading", "a heading"],
  ["*words*", "italics"],
  ["**words**", "bold"],
  ["- item", "a list"],
  ["---", "a new page"],
];

export function marks() {
  const items = MARKS.map(([mark, meaning]) => element("li", {}, element("code", {}, mark), ` ${meaning}`));
  const code = (/** @type {string} */ text) => element("code", {}, text);
  const more = ["A blank line starts a paragraph, and must come before ", code("---"), ". For a picture, write "];
  const reminder = element(
    "details",
    { class: "reminder" },
    element("summary", {}, "Marks for headings, lists and emphasis"),
    element("ul", {}, ...items),
    element("p", {}, ...more, code("![](photo.png)"), ", and add that file to the same setting as this page."),
  );
  // A phone needs the room for its keyboard.
  reminder.open = matchMedia("(width >= 760px)").matches;
  return reminder;
}
