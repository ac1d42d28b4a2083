// The book's files. One that is asked for during a build comes when that build is done.

import { address, request } from "../api.js";
import { byId, element, redraw } from "../dom.js";
import { current } from "../feed.js";
import { warn } from "../notices.js";

/** @import { Check, State } from "../types.js" */

const LABELS = { pages: "Download PDF", answers: "Answers PDF", cover: "Cover PDF" };
/** How long a browser is given to save a file from memory. */
const SAVING_MS = 60_000;

const downloads = byId("downloads", HTMLElement);
/** The addresses that are being waited for. @type {Set<string>} */
const awaited = new Set();
/** Those of the last check, which stay during a build. @type {{ book: string | null, files: Check["files"] }} */
let known = { book: null, files: [] };
/** @type {() => Promise<unknown>} */
let editsSent = () => Promise.resolve();

/** @param {() => Promise<unknown>} wait */
export function beforeEachDownload(wait) {
  editsSent = wait;
}

/**
 * @param {string} url
 * @param {string} name
 */
async function download(url, name) {
  if (awaited.has(url)) return;
  awaited.add(url);
  showDownloads(current());
  try {
    await editsSent();
    const saved = URL.createObjectURL(await (await request(url)).blob());
    element("a", { href: saved, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(saved), SAVING_MS);
  } catch (error) {
    warn(error);
  }
  awaited.delete(url);
  showDownloads(current());
}

/**
 * @param {string} url
 * @param {string} name
 * @param {string} label
 * @param {string} className
 */
function link(url, name, label, className) {
  const made = element("a", { href: url, download: name, title: name, class: className, "data-focus": url }, label);
  made.ariaBusy = String(awaited.has(url));
  made.onclick = (event) => {
    event.preventDefault();
    void download(url, name);
  };
  return made;
}

/** @param {State} state */
function pdfLinks({ book, stage, check }) {
  if (stage === "failed" || stage === "stopped")
    return [element("p", {}, "There is no PDF until the error is mended.")];
  if (check?.isRejected)
    return [
      element("p", {}, "The printer would reject this book, so there is no PDF until the errors below are mended."),
    ];
  return known.files.map(({ part, name }) =>
    link(address("/book.pdf", { book, part }), name, LABELS[part], `file ${part}`),
  );
}

/** @param {State} state */
export function showDownloads(state) {
  const { book, stage, check, editor, spec } = state;
  if (check || book !== known.book) known = { book, files: check?.files ?? [{ part: "pages", name: `${book}.pdf` }] };
  const isBroken = stage === "failed" || stage === "stopped";
  const waiting =
    awaited.size > 0 && (check ? "Writing the file…" : "Your file will come as soon as the book is made.");
  redraw(
    downloads,
    [known, isBroken, check?.isRejected === true, [...awaited], waiting, editor && [spec, editor.lock]],
    () => [
      element("div", { class: "buttons" }, ...pdfLinks(state)),
      waiting && element("p", { role: "status" }, waiting),
      editor &&
        element(
          "p",
          { class: "sources" },
          "To make it again: ",
          link("/spec", spec, spec, ""),
          editor.lock && " and ",
          editor.lock && link(address("/lock", { book }), editor.lock, editor.lock, ""),
        ),
    ],
  );
}
