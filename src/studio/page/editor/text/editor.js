// Editing one text. What is typed stays in the box until it is saved, or the user chooses to discard it.

import { problemOf } from "../../api.js";
import { button, element, freshId, redraw, setAvailable } from "../../dom.js";
import { explained } from "../../messages.js";
import { glanceAt } from "../../viewer/viewer.js";
import { ask, confirm } from "../dialog.js";
import { TextBox } from "./box.js";
import { marks } from "./marks.js";

/** @import { Bookmark, Problem } from "../../types.js" */
/** @import { TextFault, TextFile } from "./file.js" */

/** How long a pause in typing is, before the text is checked. */
const PAUSE_MS = 500;

/**
 * @param {Bookmark[]} bookmarks
 * @returns {Bookmark[]}
 */
function flattened(bookmarks) {
  return bookmarks.flatMap((bookmark) => [bookmark, ...flattened(bookmark.children)]);
}

/**
 * Turns to the page that has a Markdown text's first heading.
 * @param {string} text
 */
function glanceAtPage(text) {
  const letters = (/** @type {string} */ words) => words.replace(/[^\p{L}\p{N}]/gu, "").toLowerCase();
  const heading = letters(/^#+ (.*)/m.exec(text)?.[1] ?? "");
  if (heading === "") return;
  void glanceAt(({ sections }) => ["pages", flattened(sections).find(({ title }) => letters(title) === heading)?.page]);
}

export class TextEditor {
  /**
   * @param {TextFile} file
   * @param {string | null} saved What it holds, or null if it is not there yet.
   * @param {() => unknown} close
   */
  constructor(file, saved, close) {
    this.file = file;
    this.saved = saved;
    /** Another program's version, where that is in the way of a save. @type {string | null} */
    this.theirs = null;
    /** Why the last save was refused. @type {Problem | null} */
    this.refusal = null;
    /** @type {TextFault | null} */
    this.fault = null;
    /** @type {Promise<boolean> | null} */
    this.saving = null;
    /** Whether anything has ever been typed in it. */
    this.isUsed = false;
    this.timer = 0;

    const id = freshId();
    this.heading = element("h2", { id });
    /** @type {Record<string, string>} */
    const typing = file.isPage ? {} : { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
    this.box = new TextBox({ "aria-labelledby": id, "aria-describedby": `${id}-fault`, ...typing });
    this.box.text = saved ?? "";
    if (file.isPage) this.box.input.placeholder = "# A title\n\nYour own words.";
    this.status = element("span", { class: "state", role: "status" });
    this.saveButton = button({ id: "save-text", class: "primary", title: "Ctrl-S" }, () => this.save(), "Save");
    this.faultSlot = element("div", { class: "problem fault", id: `${id}-fault`, role: "status" });
    this.refusalSlot = element("div", { class: "problem refusal", role: "alert" });
    const closer = button({ id: "close-text" }, close, "Close");
    this.element = element(
      "section",
      { class: file.isPage ? "text-editor" : "text-editor is-code", "aria-labelledby": id },
      element("header", { class: "row" }, this.heading, this.status),
      this.box.element,
      this.faultSlot,
      this.refusalSlot,
      file.isPage && marks(),
      element("p", { class: "buttons" }, this.saveButton, closer),
    );

    this.box.input.addEventListener("input", () => this.typed());
    this.element.addEventListener("keydown", (event) => {
      const isSave = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "s";
      if (!isSave && (event.key !== "Escape" || event.isComposing)) return;
      // The same Escape would otherwise dismiss the question that it brings.
      event.preventDefault();
      if (!event.repeat) void (isSave ? this.save() : close());
    });
    this.show();
  }

  get hasChanges() {
    return this.box.text !== (this.saved ?? "");
  }

  /** Once it is in the page, it turns to its first error, or to its page in the book. */
  async start() {
    if (this.file.isPage) glanceAtPage(this.box.text);
    await this.check();
    if (this.fault?.at && !this.isUsed) this.box.goTo(this.fault.at.line, this.fault.at.column);
  }

  typed() {
    this.isUsed = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check(), PAUSE_MS);
    this.show();
  }

  async check() {
    const { text } = this.box;
    const fault = await this.file.check(text).catch(() => null);
    if (text !== this.box.text) return;
    this.fault = fault;
    this.show();
  }

  /** @param {string | null} text What the file holds now. */
  load(text) {
    this.saved = text;
    this.box.text = text ?? "";
    this.theirs = this.refusal = null;
    this.show();
    void this.check();
  }

  /**
   * Takes what the file holds now, unless something has been typed.
   * @returns {Promise<boolean>} False if the file has gone, and nothing has been typed.
   */
  async follow() {
    const { saved } = this;
    const now = await this.file.read().catch(() => undefined);
    if (this.saving || this.hasChanges || this.saved !== saved || now === saved) return true;
    if (typeof now === "string") this.load(now);
    return typeof now === "string";
  }

  /** @returns {Promise<boolean>} Whether the file has all that was typed. */
  async save() {
    // Whatever is typed during a save is left for the next.
    while (this.saving) await this.saving;
    if (!this.hasChanges) return true;
    this.saving = this.write(this.box.text);
    const isSaved = await this.saving;
    this.saving = null;
    this.show();
    // The file may have another program's changes too.
    if (isSaved) void this.follow().then(() => this.check());
    return isSaved && !this.hasChanges;
  }

  /** @param {string} text */
  async write(text) {
    try {
      await this.file.write(text, this.saved);
      this.saved = text;
      this.theirs = this.refusal = null;
      if (this.file.isPage) glanceAtPage(text);
      return true;
    } catch (error) {
      const now = await this.file.read().catch(() => null);
      this.refusal = problemOf(error);
      this.theirs = now === this.saved ? null : now;
      return false;
    }
  }

  /** @returns {Promise<boolean>} Whether it can be closed with nothing lost that the user wants. */
  async mayClose() {
    while (this.saving) await this.saving;
    if (!this.hasChanges) return true;
    const answer = await ask(this.file.isNew ? "Save this page?" : `Save ${this.file.title}?`, (answer) => [
      element("p", {}, "What you have typed is not saved yet."),
      element(
        "p",
        { class: "buttons" },
        button({ class: "primary", "data-answer": "save" }, () => answer("save"), "Save"),
        button({ "data-answer": "discard" }, () => answer("discard"), "Discard"),
        // After a stray Escape, the next key that is typed must do no harm.
        button({ autofocus: "" }, () => answer(""), "Keep writing"),
      ),
    ]);
    return answer === "save" ? this.save() : answer === "discard";
  }

  /** @param {string} theirs */
  choicesAbout(theirs) {
    const keepOurs = () => {
      this.saved = theirs;
      this.theirs = this.refusal = null;
      this.show();
      this.box.focus();
      return this.save();
    };
    const takeTheirs = async () => {
      if (!(await confirm("Discard what you typed?", ["The other version takes its place."], "Discard"))) return;
      this.load(theirs);
      this.box.focus();
    };
    return [
      element("textarea", { readonly: "", rows: "5", "aria-label": "The other version" }, theirs),
      element(
        "p",
        { class: "buttons" },
        button({ id: "keep-ours" }, keepOurs, "Save mine over it"),
        button({ id: "take-theirs" }, takeTheirs, "Use the other version…"),
      ),
    ];
  }

  /** @param {TextFault} fault */
  faultLines(fault) {
    const { at } = fault;
    const goThere = () => {
      if (at) this.box.goTo(at.line, at.column);
      this.box.focus();
    };
    const place = at && element("p", {}, button({ class: "link" }, goThere, `Go to line ${at.line}`));
    return [...explained(fault, { isLiteral: true }), place];
  }

  show() {
    const { fault, refusal, theirs, hasChanges } = this;
    this.heading.textContent = this.file.title;
    const status = hasChanges ? "Not saved yet" : this.isUsed && this.saved !== null ? "Saved" : "";
    redraw(this.status, status, () => [status]);
    setAvailable(this.saveButton, hasChanges);
    this.box.mark(fault?.at?.line ?? null);
    this.box.input.ariaInvalid = String(fault !== null);
    redraw(this.faultSlot, fault, () => (fault ? this.faultLines(fault) : []));
    redraw(this.refusalSlot, [refusal, theirs], () => [
      ...(refusal ? explained({ ...refusal, message: `not saved: ${refusal.message}` }, { isApart: true }) : []),
      ...(theirs === null ? [] : this.choicesAbout(theirs)),
    ]);
  }
}
