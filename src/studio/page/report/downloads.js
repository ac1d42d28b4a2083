// The book's files. One that is asked for during a build comes when that build is done.

import { address, request } from "../api.js";
import { byId, element, redraw } from "../dom.js";
import { current } from "../feed.js";
import { warn } from "../notices.js";

/** @import { Part, State } from "../types.js" */

const LABELS = { pages: "Download PDF", answers: "Answers PDF", cover: "Cover PDF" };
/** How long a browser is given to save a file from memory. */
const SAVING_MS = 60_000;

const downloads = byId("downloads", HTMLElement);
/** The files that are being waited for. @type {Set<string>} */
const awaited = new Set();
/** Those of the last check, which stay during a build. @type {{ book: string | null, parts: Part[] }} */
let known = { book: null, parts: [] };
/** @type {() => Promise<unknown>} */
let editsSent = () => Promise.resolve();

/** @param {() => Promise<unknown>} wait */
export function beforeEachDownload(wait) {
  editsSent = wait;
}

/** @param {string} id */
async function download(id) {
  if (awaited.has(id)) return;
  awaited.add(id);
  showDownloads(current());
  try {
    // What has just been typed may give the book another name.
    await editsSent();
    const { url, name } = addressAndName(id, current());
    const saved = URL.createObjectURL(await (await request(url)).blob());
    element("a", { href: saved, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(saved), SAVING_MS);
  } catch (error) {
    warn(error);
  }
  awaited.delete(id);
  showDownloads(current());
}

/**
 * @param {string} id A part of the book, or `spec`, or `lock`.
 * @param {State} state
 */
function addressAndName(id, { book, spec, editor }) {
  if (id === "spec") return { url: "/spec", name: spec };
  if (id === "lock") return { url: address("/lock", { book }), name: editor?.lock ?? "" };
  return { url: address("/book.pdf", { book, part: id }), name: id === "pages" ? `${book}.pdf` : `${book}-${id}.pdf` };
}

/**
 * @param {string} id
 * @param {State} state
 * @param {string} [label] Without one, it shows its file's name.
 */
function link(id, state, label) {
  const { url, name } = addressAndName(id, state);
  const attributes = { href: url, download: name, title: name, class: label ? `file ${id}` : "", "data-focus": id };
  const made = element("a", attributes, label ?? name);
  made.ariaBusy = String(awaited.has(id));
  made.onclick = (event) => {
    event.preventDefault();
    void download(id);
  };
  return made;
}

/** @param {State} state */
function pdfLinks(state) {
  const { stage, check } = state;
  const refusal = (/** @type {string} */ text) => [element("p", {}, text)];
  if (stage === "stopped") return refusal("There is no PDF until puzzlebook is running again.");
  if (stage === "failed") return refusal("There is no PDF until the error is mended.");
  if (check?.isRejected)
    return refusal("The printer would reject this book, so there is no PDF until the errors below are mended.");
  return known.parts.map((part) => link(part, state, LABELS[part]));
}

/** @param {State} state */
export function showDownloads(state) {
  const { book, stage, check, editor, spec } = state;
  if (check || book !== known.book) known = { book, parts: check?.parts ?? ["pages"] };
  const fault = ["failed", "stopped"].find((own) => own === stage);
  const waiting =
    awaited.size > 0 && (check ? "Writing the file…" : "Your file will come as soon as the book is made.");
  redraw(
    downloads,
    [known, fault, check?.isRejected === true, [...awaited], waiting, editor && [spec, editor.lock]],
    () => [
      element("div", { class: "buttons" }, ...pdfLinks(state)),
      waiting && element("p", { role: "status" }, waiting),
      editor &&
        element(
          "p",
          { class: "sources" },
          "To make it again: ",
          link("spec", state),
          editor.lock && " and ",
          editor.lock && link("lock", state),
        ),
    ],
  );
}
