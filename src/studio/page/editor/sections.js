// The book's sections, each on a card that opens.

import { button, element, rearrange, redraw, setAvailable, signButton, takesKeys } from "../dom.js";
import { warn } from "../notices.js";
import { glanceAt } from "../viewer/viewer.js";
import { counted } from "../words.js";
import { catalogue } from "./catalogue.js";
import { edit } from "./changes.js";
import { optionFor } from "./controls/choice.js";
import { askForKind, captioned, kindPicture } from "./controls/pictures.js";
import { pathName } from "./field.js";
import { fields, others, picked } from "./fields.js";
import { goToLacking } from "./mentions.js";
import { asList, asTable, differingKeys } from "./values.js";

/** @import { Form, KeyPath, SectionForm, State, Table } from "../types.js" */
/** @import { Control, Scope } from "./field.js" */

/**
 * @param {KeyPath} path
 * @param {boolean} isShared It is for books of any kind, so no kind's own keys stand out.
 */
function sectionFields(path, isShared = false) {
  const { sectionKeys, commonInASection, prominent } = catalogue;
  const common = commonInASection.flatMap((key) => (key === "kind" && !isShared ? [key, ...prominent] : key));
  // On the book's own table, a title is the book's.
  const keys = path.section === null ? others(sectionKeys, ["title"]) : sectionKeys;
  return fields(path, picked(keys, common), others(keys, common));
}

/** @param {unknown} text */
function unbroken(text) {
  return String(text).replaceAll(" ", "\u00a0");
}

/** @param {number} section */
function glanceAtSection(section) {
  void glanceAt(({ puzzles }) => ["pages", puzzles.find((puzzle) => puzzle.section === section)?.page]);
}

/**
 * For each section, the card that showed it before, if one did. The most alike are paired first, and
 * of equals those that are nearest to each other's place.
 * @param {Card[]} cards
 * @param {Table[]} tables
 * @returns {(Card | undefined)[]}
 */
function cardsFor(cards, tables) {
  const pairs = cards.flatMap((card, old) =>
    tables.map((table, place) => {
      // Moving a section may write its id out.
      const unlikeness = differingKeys(card.values, table).filter((key) => key !== "id").length;
      return { card, place, unlikeness, distance: Math.abs(old - place) };
    }),
  );
  pairs.sort((one, other) => one.unlikeness - other.unlikeness || one.distance - other.distance);
  /** @type {(Card | undefined)[]} */
  const paired = tables.map(() => undefined);
  for (const { card, place } of pairs) if (!paired[place] && !paired.includes(card)) paired[place] = card;
  return paired;
}

/** One section, wherever that is moved. Its fields are made when it is first opened, since a book may have many. */
class Card {
  /** @param {Sections} all */
  constructor(all) {
    this.path = { section: 0, keys: [] };
    /** @type {Table} */
    this.values = {};
    this.isOpen = false;
    this.opener = button({ class: "row opener", "aria-expanded": "false" }, () => {
      all.open(this.isOpen ? null : this.path.section);
      if (this.isOpen) glanceAtSection(this.path.section);
    });
    this.up = signButton("↑", "", () => void all.move(this, -1));
    this.down = signButton("↓", "", () => void all.move(this, 1));
    this.remove = signButton("×", "", () => all.remove(this));
    const head = element("header", { class: "row" }, this.opener, this.up, this.down, this.remove);
    this.element = element("li", { class: "card" }, head, element("div", { class: "problem fault" }));
    this.element.addEventListener("unfold", ({ target }) => target === this.element || all.open(this.path.section));
    /** @type {Control | null} */
    this.fields = null;
  }

  get isTypedIn() {
    return this.element.contains(document.activeElement) && takesKeys(document.activeElement);
  }

  /**
   * @param {number} index
   * @param {number} count How many sections there are.
   */
  place(index, count) {
    this.path.section = index;
    this.element.dataset.path = pathName(this.path);
    for (const [control, label, isAvailable] of /** @type {const} */ ([
      [this.up, `Move section ${index + 1} up`, index > 0],
      [this.down, `Move section ${index + 1} down`, index < count - 1],
      [this.remove, `Remove section ${index + 1}`, count > 1],
    ])) {
      control.title = control.ariaLabel = label;
      setAvailable(control, isAvailable);
    }
  }

  /** @param {Scope & { section: SectionForm }} scope */
  show(scope) {
    this.values = scope.values;
    const { kind, total, sizes, size } = scope.section;
    const [title] = asList(scope.values.title);
    const name = optionFor(catalogue.kinds, kind).label;
    const details = [
      total !== null && counted(total, "puzzle"),
      title && name,
      sizes.length > 1 && size !== null && optionFor(sizes, size).label,
    ];
    const about = details.filter(Boolean).map(unbroken).join(" · ");
    redraw(this.opener, [kind, title, details], () => [kindPicture(kind), captioned({ label: title || name, about })]);

    this.opener.ariaExpanded = String(this.isOpen);
    if (this.isOpen && !this.fields) {
      this.fields = sectionFields(this.path);
      this.element.append(this.fields.element);
    }
    if (!this.fields) return;
    this.fields.element.hidden = !this.isOpen;
    this.fields.show(scope);
  }
}

export class Sections {
  constructor() {
    /** @type {Card[]} */
    this.cards = [];
    /** @type {{ form: Form, state: State } | null} */
    this.shown = null;
    this.list = element("ol", { class: "cards" });
    /**
     * The section keys of the book's own table: its only section's, or those that all its sections inherit.
     * @type {{ isOnlySection: boolean, hasId: boolean, control: Control } | null}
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
    const tables = sections.map((_, index) => asTable([form.values.section].flat()[index]));
    this.arrange(cardsFor(this.cards, tables).map((card) => card ?? new Card(this)));
    sections.forEach((section, index) => {
      this.cards[index]?.show({ values: tables[index] ?? {}, inherited: section.inherited, section, state });
    });

    const only = sections.length === 0 ? (form.sections[0] ?? null) : null;
    // No section takes the book's own ID, so it has a field only for clearing one that is there.
    const hasId = this.own?.hasId === true || form.values.id !== undefined;
    if (this.own?.isOnlySection !== (only !== null) || (!only && this.own.hasId !== hasId)) {
      const shared = others(catalogue.sectionKeys, hasId ? ["title"] : ["title", "id"]);
      const path = { section: null, keys: [] };
      const control = only ? sectionFields(path, form.isShared) : fields(path, [], shared, "For every section");
      this.own = { isOnlySection: only !== null, hasId: hasId && !only, control };
      this.element.replaceChildren(
        ...(only ? [control.element, this.adder] : [this.list, this.adder, control.element]),
      );
    }
    const { values, inherited, isShared = false } = form;
    this.own.control.show({ values, inherited: only?.inherited ?? inherited, section: only, state, isShared });
    this.adder.hidden = form.isEdition || isShared;
  }

  /** @param {Card[]} cards */
  arrange(cards) {
    const gone = this.cards.find((card) => !cards.includes(card) && card.element.contains(document.activeElement));
    this.cards = cards;
    cards.forEach((card, index) => card.place(index, cards.length));
    rearrange(this.list, cards);
    if (gone) (cards[gone.path.section] ?? cards.at(-1))?.opener.focus();
  }

  /**
   * The others close, unless the user is typing in one.
   * @param {number | null} index
   */
  open(index) {
    this.cards.forEach((card, place) => (card.isOpen = place === index || card.isTypedIn));
    if (this.shown) this.show(this.shown.form, this.shown.state);
  }

  async add() {
    const kind = await askForKind("Add a section of…", null);
    if (kind) edit(() => ({ addSection: { kind } })).then(() => this.turnToLast(), warn);
  }

  turnToLast() {
    const last = this.cards.length - 1;
    if (!this.element.isConnected) return;
    this.open(last);
    if (!takesKeys(document.activeElement)) this.cards[last]?.opener.focus();
    goToLacking(last);
    glanceAtSection(last);
  }

  /**
   * Changes the order of the cards along with the sections. By its turn, a card may be in another place.
   * @param {Card} card
   * @param {(place: number) => { action: unknown, cards: Card[] } | null} plan Null if there is nothing to do.
   */
  async change(card, plan) {
    /** @type {ReturnType<typeof plan>} */
    let planned = null;
    const action = () => {
      planned = this.cards.includes(card) ? plan(card.path.section) : null;
      return planned?.action ?? { set: [] };
    };
    const onDone = () => {
      if (!planned) return;
      this.arrange(planned.cards);
      // What was last shown has the old order.
      this.shown = null;
    };
    await edit(action, { onDone }).catch(warn);
  }

  /**
   * @param {Card} card
   * @param {1 | -1} way
   */
  move(card, way) {
    return this.change(card, (from) => {
      const [to, cards] = [from + way, this.cards.filter((other) => other !== card)];
      cards.splice(to, 0, card);
      return to in this.cards ? { action: { moveSection: { from, to } }, cards } : null;
    });
  }

  /** @param {Card} card */
  remove(card) {
    return this.change(card, (place) => ({
      action: { removeSection: place },
      cards: this.cards.filter((other) => other !== card),
    }));
  }
}
