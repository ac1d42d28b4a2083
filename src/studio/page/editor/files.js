// The user's files: choosing or dropping them, and sending them to the spec's folder.

import { Refusal, address, post } from "../api.js";
import { nameInSpec } from "../books.js";
import { button, element } from "../dom.js";
import { current } from "../feed.js";
import { tell } from "../notices.js";
import { catalogue } from "./catalogue.js";
import { asList } from "./values.js";

/** @import { Value } from "../types.js" */
/** @import { Field } from "./field.js" */

/**
 * @typedef {object} StoredFile
 * @property {string} name As the spec would name it.
 * @property {string | null} supersedes The file whose place it takes in its setting, if that has another name.
 * @property {boolean} isInAPage It is a picture in a Markdown page.
 * @property {string | null} notice
 */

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

/** @param {{ name: string }} file */
export function isMarkdown({ name }) {
  return ["md", "markdown"].includes(endingOf(name));
}

/**
 * Pages are sent first, so that the server knows which pictures belong in them.
 * @param {Field} field
 * @param {File[]} files
 */
async function upload(field, files) {
  const { scope } = field;
  const book = nameInSpec(field.book, current().book);
  const held = scope ? asList(field.ownValue(scope) ?? field.fallback(scope)) : [];
  /** @type {Map<File, StoredFile>} */
  const stored = new Map();
  for (const file of [...files.filter(isMarkdown), ...files.filter((file) => !isMarkdown(file))]) {
    const pages = [...stored.values()].filter(isMarkdown).map(({ name }) => name);
    stored.set(file, await post(address("/upload", { name: file.name, book, held, with: pages }), file));
  }
  return files.flatMap((file) => stored.get(file) ?? []);
}

/**
 * Stores files and gives them to a field. All of that is one change, which later ones and downloads wait for.
 * @param {Field} field
 * @param {File[]} files
 * @param {string[]} endings
 * @param {(files: StoredFile[]) => Value | undefined} valueWith The field's new value, if it needs one.
 */
export async function addFiles(field, files, endings, valueWith) {
  /** @type {string[]} */
  let notices = [];
  const value = async () => {
    for (const file of files) check(file, endings);
    const stored = await upload(field, files);
    notices = stored.flatMap(({ notice }) => notice ?? []);
    const takesPages = endings.includes("md");
    return valueWith(stored.filter(({ isInAPage }) => !(isInAPage && takesPages)));
  };
  field.draft.discard();
  await field.save(value, { ifRefused: "report" });
  if (notices.length > 0) tell(notices.join(" "));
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
