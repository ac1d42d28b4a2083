// A text as the studio's folder has it: the spec, a file that a setting names, or a page that is still to be stored.

import { Refusal, address, post, request } from "../../api.js";
import { everyBook, nameInSpec } from "../../books.js";
import { current } from "../../feed.js";
import { send } from "../changes.js";
import { isMarkdown } from "../files.js";
import { asList } from "../values.js";

/** @import { Problem } from "../../types.js" */
/** @import { Field } from "../field.js" */

/** @typedef {Problem & { at: { line: number, column: number } | null }} TextFault */

/**
 * Where a new page is to be named.
 * @typedef {object} Destination
 * @property {Field} field
 * @property {(() => string[]) | null} items What the field lists already, if it is a list.
 */

export class TextFile {
  /**
   * @param {string | null} name Null for the spec, and for a new page until it is stored.
   * @param {Destination | null} [destination]
   */
  constructor(name, destination = null) {
    this.name = name;
    this.destination = destination;
  }

  get isNew() {
    return this.destination !== null && this.name === null;
  }

  get isPage() {
    return this.isNew || isMarkdown({ name: this.name ?? "" });
  }

  get title() {
    return this.isNew ? "A new page" : (this.name ?? current().spec);
  }

  /** @returns {Promise<string | null>} Null if there is no such file. */
  async read() {
    return this.isNew ? null : (await request(address("/text", { name: this.name }))).json();
  }

  /**
   * The first thing that would be wrong with it, if it held `text`.
   * @param {string} text
   * @returns {Promise<TextFault | null>}
   */
  async check(text) {
    return this.isNew ? null : post("/check-text", JSON.stringify({ name: this.name, text, book: current().book }));
  }

  /**
   * @param {string} text
   * @param {string | null} seen What the file held when the typing began.
   */
  write(text, seen) {
    if (this.isNew && this.destination) return this.store(text, this.destination);
    return send("/save-text", () => ({ name: this.name, text, seen, book: current().book }));
  }

  /**
   * @param {string} text
   * @param {Destination} destination
   */
  store(text, { field, items }) {
    const { book, path } = field;
    const body = (/** @type {{ seen: unknown }} */ { seen }) => {
      const message = "the section that this page was for has gone";
      if (!field.isInAForm) throw new Refusal({ message, hints: ["copy the text, and write a page elsewhere"] });
      return {
        book: nameInSpec(book, current().book),
        seen,
        isShared: book === everyBook,
        path,
        after: items?.(),
        text,
      };
    };
    return send("/write-page", body, {
      book,
      onDone: ({ changes }) => {
        const change = changes.find(({ keys }) => keys[0] === path.keys[0]);
        this.name = asList(change?.value ?? undefined).at(-1) ?? null;
      },
    });
  }
}
