// The quick sheet: one page of fresh puzzles to print now. It belongs to no book.

import { Refusal, address, problemOf, request } from "../api.js";
import { print, saveAs } from "../delivery.js";
import { button, element, refill, setAvailable } from "../dom.js";
import { explained } from "../messages.js";
import { load, store } from "../storage.js";
import { counted } from "../words.js";
import { catalogue } from "./catalogue.js";
import { PAUSE_MS } from "./controls/typing.js";
import { ask } from "./dialog.js";
import { SheetSubject } from "./sheet-subject.js";
import { asTable, freshSeed } from "./values.js";

/** @import { Offered, Suggestions } from "../types.js" */

const FILE_NAME = "sheet.pdf";
/** A server takes no longer address, and no sheet has room for so many words. */
const LONGEST_ADDRESS = 60_000;
const ANY_LEVEL = { value: "", label: "A mix" };
const PRINT_SIZES = [
  { value: "", label: "Ordinary" },
  { value: "true", label: "Large print" },
];

/**
 * A key's choices with their labels, or only some of them.
 * @param {string} key
 * @param {string[]} [values]
 */
function choicesOf(key, values) {
  const control = catalogue.bookKeys.find((own) => own.key === key)?.control;
  const all = control?.type === "choice" ? control.builtIn : [];
  return values?.flatMap((value) => all.filter((own) => own.value === value)) ?? all;
}

/**
 * @param {HTMLSelectElement} select
 * @param {Offered[]} choices
 * @param {unknown} wanted
 */
function offer(select, choices, wanted) {
  select.replaceChildren(...choices.map(({ value, label }) => new Option(label, value, false, value === wanted)));
}

class QuickSheet {
  constructor() {
    const last = asTable(load("localStorage", "sheet"));
    const select = (/** @type {string} */ name, /** @type {Offered[]} */ choices) => {
      const made = element("select", { name });
      offer(made, choices, last[name]);
      return made;
    };
    this.kind = select("kind", catalogue.kinds);
    this.level = select("level", this.levels());
    this.paper = select("paper", choicesOf("paper", ["a4", "letter", "a5", "half-letter"]));
    // Until the user chooses, the program knows the paper of their region.
    if (!last.paper) this.paper.value = "";
    this.language = select("language", choicesOf("language"));
    /** @type {Record<string, HTMLSelectElement>} */
    this.selects = {
      Kind: this.kind,
      Level: this.level,
      Paper: this.paper,
      Answers: select("answers", choicesOf("answers", ["none", "footer", "overleaf"])),
      Size: select("large_print", PRINT_SIZES),
      Language: this.language,
    };
    this.subject = new SheetSubject();
    this.subject.turnTo(this.kind.value);
    this.deliverers = [
      button({ class: "primary", id: "print-sheet", autofocus: "" }, () => this.deliver(print), "Print"),
      button({ id: "save-sheet" }, () => this.deliver(saveAs), "Download PDF"),
    ];
    this.seed = freshSeed();
    this.preview = element("figure", { class: "preview" });
    this.caption = element("div", { class: "caption", role: "status" });
    this.drawing = new AbortController();
  }

  levels() {
    return [ANY_LEVEL, ...(catalogue.sheets[this.kind.value]?.levels ?? [])];
  }

  settings() {
    return Object.fromEntries(Object.values(this.selects).map(({ name, value }) => [name, value || null]));
  }

  /** @param {string} path */
  address(path) {
    const whole = address(path, { ...this.settings(), ...this.subject.settings(), seed: this.seed });
    if (whole.length <= LONGEST_ADDRESS) return whole;
    throw new Refusal({ message: "this list is too long for a sheet", hints: ["shorten it, or make a book of it"] });
  }

  content() {
    const rows = Object.entries(this.selects).map(([label, select]) => element("label", {}, label, select));
    rows.splice(1, 0, ...this.subject.rows);
    const form = element("div", { class: "choices" }, ...rows);
    form.onchange = ({ target }) => {
      if (target instanceof HTMLTextAreaElement) return;
      // Another kind or language has other topics.
      if (target === this.kind || target === this.language) this.subject.offer({});
      this.subject.turnTo(this.kind.value);
      offer(this.level, this.levels(), this.level.value);
      store("localStorage", "sheet", this.settings());
      void this.draw();
    };
    form.oninput = ({ target }) => {
      if (!(target instanceof HTMLTextAreaElement)) return;
      this.subject.offer({});
      void this.draw(PAUSE_MS.values);
    };
    const other = () => {
      this.seed = freshSeed();
      void this.draw();
    };
    const buttons = element(
      "p",
      { class: "buttons" },
      ...this.deliverers,
      button({ id: "other-sheet" }, other, "New puzzles"),
    );
    void this.draw();
    return element("div", { class: "quick-sheet" }, this.preview, element("div", {}, buttons, this.caption, form));
  }

  /** @param {boolean} isDeliverable */
  setDeliverable(isDeliverable) {
    this.preview.classList.toggle("is-empty", !isDeliverable);
    for (const control of this.deliverers) setAvailable(control, isDeliverable);
  }

  /** @param {number} pause How long to wait for more typing. */
  async draw(pause = 0) {
    this.drawing.abort();
    this.drawing = new AbortController();
    const { signal } = this.drawing;
    this.preview.ariaBusy = "true";
    this.caption.textContent = "Making the puzzles…";
    try {
      if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
      signal.throwIfAborted();
      /** @type {{ picture: string, puzzles: number, pages: number, paper: string, suggestions: Suggestions }} */
      const sheet = await (await request(this.address("/sheet"), signal)).json();
      this.subject.offer(sheet.suggestions);
      this.paper.value ||= sheet.paper;
      this.setDeliverable(true);
      const src = `data:image/svg+xml,${encodeURIComponent(sheet.picture)}`;
      refill(this.preview, element("img", { src, alt: "The sheet’s puzzles" }));
      this.caption.textContent = `${counted(sheet.puzzles, "puzzle")} on ${counted(sheet.pages, "page")}.`;
    } catch (error) {
      if (signal.aborted) return;
      this.setDeliverable(false);
      const { message, hints } = problemOf(error);
      refill(this.caption, ...explained({ message, hints: this.advice(hints) }, { isApart: true }));
    }
    this.preview.ariaBusy = "false";
    // What has just appeared above a box must not push it out of view.
    if (document.activeElement instanceof HTMLTextAreaElement)
      document.activeElement.scrollIntoView({ block: "nearest" });
  }

  /**
   * The program's own advice is about a book's settings, which a sheet does not have, unless it is about the words.
   * @param {string[]} hints
   */
  advice(hints) {
    const keys = [...catalogue.bookKeys, ...catalogue.sectionKeys].map(({ key }) => key);
    const absent = keys.filter((key) => !this.subject.form.keys.includes(key));
    const usable = hints.filter((hint) => !absent.some((key) => new RegExp(`\\b${key}(\`| = )`).test(hint)));
    const hasSubject = this.subject.lacking || Object.keys(this.subject.settings()).length > 0;
    if (hasSubject && usable.length > 0) return usable;
    return ["try larger paper, the ordinary size, another place for the answers, or another kind"];
  }

  /** @param {(pdf: Blob, name: string) => unknown} give */
  async deliver(give) {
    try {
      const reply = await request(this.address("/sheet.pdf"));
      await give(await reply.blob(), FILE_NAME);
    } catch (error) {
      refill(this.caption, ...explained(problemOf(error), { isApart: true }));
    }
  }
}

export async function offerQuickSheet() {
  const sheet = new QuickSheet();
  await ask("Quick sheet", () => [sheet.content()]);
  sheet.drawing.abort();
}
