// The quick sheet: one page of fresh puzzles to print now. It belongs to no book.

import { address, problemOf, request } from "../api.js";
import { print, saveAs } from "../delivery.js";
import { button, element, refill, setAvailable } from "../dom.js";
import { explained } from "../messages.js";
import { load, store } from "../storage.js";
import { counted } from "../words.js";
import { catalogue } from "./catalogue.js";
import { ask } from "./dialog.js";
import { asTable, freshSeed } from "./values.js";

/** @import { Offered } from "../types.js" */

const FILE_NAME = "sheet.pdf";
const ANY_LEVEL = { value: "", label: "A mix" };
const PRINT_SIZES = [
  { value: "", label: "Ordinary" },
  { value: "true", label: "Large print" },
];

/**
 * Some of a key's choices, with their labels.
 * @param {string} key
 * @param {string[]} values
 */
function choicesOf(key, values) {
  const control = catalogue.bookKeys.find((own) => own.key === key)?.control;
  const all = control?.type === "choice" ? control.builtIn : [];
  return values.flatMap((value) => all.filter((own) => own.value === value));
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
    /** @type {Record<string, HTMLSelectElement>} */
    this.selects = {
      Kind: this.kind,
      Level: this.level,
      Paper: this.paper,
      Answers: select("answers", choicesOf("answers", ["none", "footer", "overleaf"])),
      Size: select("large_print", PRINT_SIZES),
    };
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
    return [ANY_LEVEL, ...(catalogue.levels[this.kind.value] ?? [])];
  }

  settings() {
    return Object.fromEntries(Object.values(this.selects).map(({ name, value }) => [name, value || null]));
  }

  content() {
    const rows = Object.entries(this.selects).map(([label, select]) => element("label", {}, label, select));
    const form = element("div", { class: "choices" }, ...rows);
    form.onchange = () => {
      offer(this.level, this.levels(), this.level.value);
      store("localStorage", "sheet", this.settings());
      void this.draw();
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

  async draw() {
    this.drawing.abort();
    this.drawing = new AbortController();
    const { signal } = this.drawing;
    this.preview.ariaBusy = "true";
    this.caption.textContent = "Making the puzzles…";
    try {
      /** @type {{ picture: string, puzzles: number, pages: number, paper: string }} */
      const sheet = await (await request(address("/sheet", { ...this.settings(), seed: this.seed }), signal)).json();
      this.paper.value ||= sheet.paper;
      this.setDeliverable(true);
      const src = `data:image/svg+xml,${encodeURIComponent(sheet.picture)}`;
      refill(this.preview, element("img", { src, alt: "The sheet’s puzzles" }));
      this.caption.textContent = `${counted(sheet.puzzles, "puzzle")} on ${counted(sheet.pages, "page")}.`;
    } catch (error) {
      if (signal.aborted) return;
      this.setDeliverable(false);
      // The program's own advice is about a book's settings, which a sheet does not have.
      const hints = ["try larger paper, the ordinary size, another place for the answers, or another kind"];
      refill(this.caption, ...explained({ message: problemOf(error).message, hints }, { isApart: true }));
    }
    this.preview.ariaBusy = "false";
  }

  /** @param {(pdf: Blob, name: string) => unknown} give */
  async deliver(give) {
    try {
      const reply = await request(address("/sheet.pdf", { ...this.settings(), seed: this.seed }));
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
