// The user's files: choosing or dropping them, and sending them to the spec's folder.

import { Refusal, address, post } from "../api.js";
import { button, element } from "../dom.js";
import { tell } from "../notices.js";
import { catalogue } from "./catalogue.js";

/** @param {string} name */
export function endingOf(name) {
  return name.slice(name.lastIndexOf(".") + 1).toLowerCase();
}

/**
 * The server checks all this too, but a browser may not hear its answer in the middle of sending.
 * @param {File} file
 * @param {string[]} endings
 */
function check({ name, size }, endings) {
  if (!endings.includes(endingOf(name))) {
    const allowed = endings.map((ending) => `.${ending}`).join(", ");
    throw new Refusal({
      message: `\`${name}\` cannot be used here`,
      hints: [`choose a file that ends in one of ${allowed}`],
    });
  }
  const most = catalogue.mebibytes[endingOf(name)] ?? 0;
  if (size > most * 2 ** 20) {
    throw new Refusal({ message: `\`${name}\` is over the limit of ${most} MiB`, hints: ["choose a smaller file"] });
  }
}

/**
 * @param {File[]} files
 * @param {string[]} endings
 * @returns {Promise<string[]>} Their names in the folder. A picture that belongs in one of the texts is stored but not listed.
 */
export async function upload(files, endings) {
  for (const file of files) check(file, endings);
  const isText = (/** @type {File} */ { name }) => ["md", "markdown"].includes(endingOf(name));
  const texts = (await Promise.all(files.filter(isText).map((file) => file.text()))).join("\n");
  const names = [];
  for (const file of files) {
    /** @type {{ name: string }} */
    const { name } = await post(address("/upload", { name: file.name }), file);
    const isInAText = !isText(file) && [file.name, encodeURI(file.name)].some((spelling) => texts.includes(spelling));
    if (!isInAText) names.push(name);
    else if (name !== file.name) {
      const message = `\`${file.name}\` had to be stored as \`${name}\`, so the page would not find it`;
      throw new Refusal({ message, hints: ["use that name in the page, and add the page again"] });
    }
  }
  return names;
}

/**
 * A button that asks for files. They can be dropped on `zone` too.
 * @param {{ label: string, endings: string[], isMultiple: boolean, zone: HTMLElement }} options
 * @param {(files: File[]) => void} take
 */
export function filePicker({ label, endings, isMultiple, zone }, take) {
  const input = element("input", { type: "file", accept: endings.map((ending) => `.${ending}`).join(","), hidden: "" });
  input.multiple = isMultiple;
  const give = (/** @type {FileList | null | undefined} */ files) => {
    if (files?.length) take([...files].slice(0, isMultiple ? undefined : 1));
  };
  input.onchange = () => {
    give(input.files);
    input.value = "";
  };
  zone.addEventListener("dragover", () => zone.classList.add("is-dragged-over"));
  zone.addEventListener("dragleave", () => zone.classList.remove("is-dragged-over"));
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    zone.classList.remove("is-dragged-over");
    give(event.dataTransfer?.files);
  });
  return element(
    "span",
    { class: "file-picker" },
    button({ title: "Or drop it here" }, () => input.click(), label),
    input,
  );
}

/** @param {DragEvent} event */
function hasFiles({ dataTransfer }) {
  return dataTransfer?.types.includes("Files") === true;
}

// A file that is dropped anywhere else would take the place of the whole page.
addEventListener("dragover", (event) => {
  if (hasFiles(event)) event.preventDefault();
});
addEventListener("drop", (event) => {
  if (event.defaultPrevented || !hasFiles(event)) return;
  event.preventDefault();
  tell("Drop a file on the setting that it is for, such as “Before the puzzles” or “Front picture”.");
});
