// Giving a file to the user: to keep, or to print.

import { element } from "./dom.js";
import { tell } from "./notices.js";

/** How long a browser is given to save a file from memory. */
const SAVING_MS = 60_000;

/** It holds the last PDF that was printed, since nothing tells when the browser is done with one. @type {HTMLIFrameElement | null} */
let frame = null;

/**
 * @param {Blob} contents
 * @param {string} name
 */
export function saveAs(contents, name) {
  const href = URL.createObjectURL(contents);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
}

/**
 * Opens the browser's print dialog on the PDF itself, so that it prints exactly as a download would.
 * @param {Blob} pdf
 * @param {string} name
 */
export async function print(pdf, name) {
  // A phone has no viewer for a PDF within a page, or prints only the first page of one.
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) {
    saveAs(pdf, name);
    return tell(`This browser cannot print a PDF from a page, so open ${name} from your downloads and print that.`);
  }
  if (frame) URL.revokeObjectURL(frame.src);
  frame?.remove();
  const src = URL.createObjectURL(pdf);
  const own = element("iframe", { src, id: "printed", tabindex: "-1", "aria-hidden": "true" });
  frame = own;
  own.onload = () => own.contentWindow?.print();
  document.body.append(own);
}
