// The book's files. One that is asked for during a build comes when that build is done.

import { isWebPage } from "../adapter.js";
import { address, request } from "../api.js";
import { bookCalled } from "../books.js";
import { print, saveAs } from "../delivery.js";
import { button, byId, element, onPress, redraw } from "../dom.js";
import { current, follow } from "../feed.js";
import { warn } from "../notices.js";
import { allSaved, allSent, refusedValues } from "../saving.js";

/** @import { Book } from "../books.js" */
/** @import { Part, State } from "../types.js" */

/**
 * @typedef {object} Download
 * @property {Book} book
 * @property {string} id A part of the book, or `spec`, `lock` or `print`.
 * @property {Promise<void>} done
 */

const LABELS = { pages: "Download PDF", answers: "Answers PDF", cover: "Cover PDF" };

const downloads = byId("downloads", HTMLElement);
/** The files that are being waited for, of any book. @type {Download[]} */
let awaited = [];
/** The parts at the last check, which stay during a build. @type {{ book: string | null, parts: Part[] }} */
let known = { book: null, parts: [] };

/** @param {string | null} name */
function awaitedOf(name) {
  return awaited.filter(({ book }) => book === bookCalled(name));
}

/**
 * @param {Book} book
 * @param {string} id
 */
async function fetchFile(book, id) {
  for (;;) {
    await allSaved(book, "there is no download");
    const asked = book.name;
    try {
      return await (await request(addressAndName(id, asked).url)).blob();
    } catch (error) {
      // The book may have been given another name meanwhile.
      await allSent();
      await follow();
      if (book.name === asked) throw error;
    }
  }
}

/**
 * @param {Book} book
 * @param {string} id
 */
async function saveFile(book, id) {
  const [give, file] = id === "print" ? [print, "pages"] : [saveAs, id];
  await give(await fetchFile(book, file), addressAndName(file, book.name).name);
}

/** @param {string} id */
async function download(id) {
  const book = bookCalled(current().book);
  const earlier = awaitedOf(book.name);
  if (earlier.some((other) => other.id === id)) return;
  // A browser has few connections, so a book's PDFs wait for its build on only one of them.
  const isPdf = (/** @type {string} */ own) => own in LABELS || own === "print";
  const turn = isPdf(id) ? earlier.filter((other) => isPdf(other.id)).at(-1)?.done : null;
  const done = Promise.resolve(turn)
    .then(() => saveFile(book, id))
    .catch(warn);
  awaited.push({ book, id, done });
  showDownloads(current());
  await done;
  awaited = awaited.filter((other) => other.done !== done);
  showDownloads(current());
}

/**
 * @param {string} id
 * @param {string | null} book
 */
function addressAndName(id, book) {
  const { spec, editor, book: inView } = current();
  if (id === "spec") return { url: "/spec", name: spec };
  // An edition's lock has its original's name.
  if (id === "lock")
    return { url: address("/lock", { book }), name: (book === inView && editor?.lock) || `${book}.lock` };
  return { url: address("/book.pdf", { book, part: id }), name: id === "pages" ? `${book}.pdf` : `${book}-${id}.pdf` };
}

/**
 * @param {string} id
 * @param {State} state
 * @param {string} [label] Without one, it shows its file's name.
 */
function link(id, { book }, label) {
  const { url, name } = addressAndName(id, book);
  const attributes = {
    href: isWebPage ? "#" : url,
    download: name,
    title: name,
    class: label ? `file ${id}` : "",
    "data-focus": id,
  };
  const made = element("a", attributes, label ?? name);
  made.ariaBusy = String(awaitedOf(book).some((own) => own.id === id));
  onPress(made, () => download(id));
  return made;
}

/** @param {State} state */
function pdfLinks(state) {
  const { stage, check } = state;
  const refusal = (/** @type {string} */ text) => [element("p", {}, text)];
  if (stage === "stopped") return refusal("There is no PDF until puzzlebook is running again.");
  const [unsaved] = refusedValues(bookCalled(state.book));
  if (unsaved) {
    const setting = button({ class: "link" }, unsaved.reveal, unsaved.label);
    return [element("p", {}, "There is no PDF until ", setting, " has a value that can be saved.")];
  }
  if (stage === "failed") return refusal("There is no PDF until the error is mended.");
  if (check?.isRejected)
    return refusal("The printer would reject this book, so there is no PDF until the errors below are mended.");
  const printer = button({ id: "print", "data-focus": "print" }, () => void download("print"), "Print");
  printer.ariaBusy = String(awaitedOf(state.book).some(({ id }) => id === "print"));
  const [pages, ...others] = known.parts.map((part) => link(part, state, LABELS[part]));
  return [pages, printer, ...others];
}

/** @param {State} state */
export function showDownloads(state) {
  const { book, stage, check, editor, spec } = state;
  if (check || book !== known.book) known = { book, parts: check?.parts ?? ["pages"] };
  const fault = ["failed", "stopped"].find((own) => own === stage);
  const own = awaitedOf(book).map(({ id }) => id);
  const others = new Set(awaited.map((other) => other.book.name).filter((name) => name !== book));
  const waiting = [
    ...(own.length > 0 ? [check ? "Writing the file…" : "Your file will come as soon as the book is made."] : []),
    ...[...others].map((name) => `The file of “${name}” is still to come.`),
  ].join(" ");
  const unsaved = refusedValues(bookCalled(book)).map(({ label }) => label);
  redraw(
    downloads,
    [known, fault, check?.isRejected === true, own, waiting, unsaved, editor && [spec, editor.lock]],
    () => [
      element("div", { class: "buttons" }, ...pdfLinks(state)),
      waiting !== "" && element("p", { role: "status" }, waiting),
      editor &&
        element(
          "p",
          { class: "sources" },
          isWebPage ? "The settings alone: " : "To make it again: ",
          link("spec", state),
          editor.lock && " and ",
          editor.lock && link("lock", state),
        ),
    ],
  );
}
