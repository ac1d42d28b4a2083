// Where the program runs: in a server on this machine, or in this page's own worker.

/**
 * @typedef {object} Adapter
 * @property {(url: string, options: { body?: string | Blob, signal?: AbortSignal }) => Promise<Response>} fetch
 *   A request with a body may change something.
 * @property {(picture: HTMLImageElement, url: string) => Promise<void>} draw Resolves once the picture can be shown.
 * @property {"search" | "hash"} place The part of the page's address that names the book in view.
 */

export const isWebPage = document.documentElement.dataset.adapter === "web";

/** @type {Adapter} */
export const adapter = (await (isWebPage ? import("./web/adapter.js") : import("./local.js"))).adapter;
