// The book's sections, each on a card that opens.

import { button, element, redraw, setAvailable, signButton } from "../dom.js";
import { warn } from "../notices.js";
import { glanceAt } from "../viewer/viewer.js";
import { counted } from "../words.js";
import { catalogue } from "./catalogue.js";
import { edit } from "./changes.js";
import { optionFor } from "./controls/choice.js";
import { askForKind, kindPicture } from "./controls/pictures.js";
import { asList, asTable, pathName } from "./field.js";
import { fields, others, picked } from "./fields.js";

/** @import { Form, SectionForm, State } from "../types.js" */
/** @import { Control, Scope } from "./field.js" */

/** @param {number | null} section */
function sectionFields(section) {
  const { sectionKeys, commonInASection: common } = catalogue;
  // On the book's own table, a title is the book's.
  const keys = section === null ? others(sectionKeys, ["title"]) : sectionKeys;
  return fields({ section, keys: [] }, picked(keys, common), others(keys, common));
}

/** @param {unknown} text */
function unbroken(text) {
  return String(text).replaceAll(" ", "\u00a0");
}

/** @param {number} section */
function glanceAtSection(section) {
  void glanceAt(({ puzzles }) => ["pages", puzzles.find((puzzle) => puzzle.section === section)?.page]);
}

/** One section. Its fields are made when it is first opened, since a book may have many. */
class Card {
  /**
   * @param {number} index
   * @param {Sections} all
   */
  constructor(index, all) {
    this.index = index;
    this.opener = button({ class: "opener", "aria-expanded": "false" }, () => {
      all.open(this.isOpen ? null : index);
      if (this.isOpen) glanceAtSection(index);
    });
    this.up = signButton("↑", `Move section ${index + 1} up`, () => all.move(index, index - 1, "up"));
    this.down = signButton("↓", `Move section ${index + 1} down`, () => all.move(index, index + 1, "down"));
    this.remove = signButton("×", `Remove section ${index + 1}`, () => all.remove(index));
    const head = element("header", {}, this.opener, this.up, this.down, this.remove);
    const path = pathName({ section: index, keys: [] });
    this.element = element(
      "li",
      { class: "card", "data-path": path },
      head,
      element("div", { class: "problem fault" }),
    );
    /** @type {Control | null} */
    this.fields = null;
    this.isOpen = false;
  }

  /**
   * @param {Scope & { section: SectionForm }} scope
   * @param {number} count How many sections there are.
   * @param {boolean} isOpen
   */
  show(scope, count, isOpen) {
    const { kind, total, sizes, size } = scope.section;
    const [title] = asList(scope.values.title);
    const name = optionFor(catalogue.kinds, kind).label;
    const details = [
      total !== null && counted(total, "puzzle"),
      title && name,
      sizes.length > 1 && optionFor(sizes, size).label,
    ];
    redraw(this.opener, [kind, title, details], () => [
      kindPicture(kind),
      element(
        "span",
        {},
        element("strong", {}, title || name),
        element("span", {}, details.filter(Boolean).map(unbroken).join(" · ")),
      ),
    ]);
    setAvailable(this.up, this.index > 0);
    setAvailable(this.down, this.index < count - 1);
    setAvailable(this.remove, count > 1);

    this.isOpen = isOpen;
    this.opener.ariaExpanded = String(isOpen);
    if (isOpen && !this.fields) {
      this.fields = sectionFields(this.index);
      this.element.append(this.fields.element);
    }
    if (!this.fields) return;
    this.fields.element.hidden = !isOpen;
    this.fields.show(scope);
  }
}

export class Sections {
  constructor() {
    /** @type {Card[]} */
    this.cards = [];
    /** @type {number | null} */
    this.opened = null;
    this.isChanging = false;
    /** @type {{ form: Form, state: State } | null} */
    this.shown = null;
    this.list = element("ol", { class: "cards" });
    /**
     * The section keys of the book's own table: its only section's, or those that all its sections inherit.
     * @type {{ isOnlySection: boolean, control: Control } | null}
     */
    this.own = null;
    this.adder = button({ id: "add-section", class: "wide" }, () => this.add(), "+ Add a section");
    this.element = element("div", { class: "sections" });
  }

  /**
   * @param {Form} form
   * @param {State} state
   */
  show(form, state) {
    this.shown = { form, state };
    const sections = form.sections.filter(({ index }) => index !== null);
    while (this.cards.length > sections.length) this.cards.pop()?.element.remove();
    while (this.cards.length < sections.length) {
      const card = new Card(this.cards.length, this);
      this.cards.push(card);
      this.list.append(card.element);
    }
    const tables = [form.values.section].flat().map(asTable);
    sections.forEach((section, index) => {
      const scope = { values: tables[index] ?? {}, inherited: section.inherited, section, state };
      this.cards[index]?.show(scope, sections.length, index === this.opened);
    });

    const only = sections.length === 0 ? (form.sections[0] ?? null) : null;
    if (this.own?.isOnlySection !== (only !== null)) {
      const shared = others(catalogue.sectionKeys, ["title", "id"]);
      const control = only ? sectionFields(null) : fields({ section: null, keys: [] }, [], shared, "For every section");
      this.own = { isOnlySection: only !== null, control };
      this.element.replaceChildren(
        ...(only ? [control.element, this.adder] : [this.list, this.adder, control.element]),
      );
    }
    this.own.control.show({ values: form.values, inherited: only?.inherited ?? form.inherited, section: only, state });
    this.adder.hidden = form.isEdition;
  }

  /** @param {number | null} index */
  open(index) {
    this.opened = index;
    if (this.shown) this.show(this.shown.form, this.shown.state);
  }

  /**
   * False if it was refused. Until the last change shows, a card may no longer be where it seems.
   * @param {unknown} action
   */
  async change(action) {
    if (this.isChanging) return false;
    this.isChanging = true;
    try {
      await edit(() => action);
      return true;
    } catch (error) {
      warn(error);
      return false;
    } finally {
      this.isChanging = false;
    }
  }

  async add() {
    const kind = await askForKind("Add a section of…", null);
    if (!kind || !(await this.change({ addSection: { kind } }))) return;
    this.open(this.cards.length - 1);
    this.cards.at(-1)?.opener.focus();
    glanceAtSection(this.cards.length - 1);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {"up" | "down"} way
   */
  async move(from, to, way) {
    if (!(await this.change({ moveSection: { from, to } }))) return;
    this.open(this.opened === from ? to : this.opened === to ? from : this.opened);
    this.cards[to]?.[way].focus();
  }

  /** @param {number} index */
  async remove(index) {
    if (!(await this.change({ removeSection: index }))) return;
    const { opened } = this;
    this.open(opened === null || opened === index ? null : opened - Number(opened > index));
    (this.cards[index] ?? this.cards.at(-1))?.opener.focus();
  }
}
