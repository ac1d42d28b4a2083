// A box that searches all the words that a book can print, over a list to choose one from.

import { element, freshId } from "../../dom.js";
import { counted } from "../../words.js";

/** @typedef {{ key: string, text: string, english: string }} Searchable */

/** These have no accent to take off, but are typed as the plain letters by those who lack them. */
const PLAIN_LETTERS = new Map(Object.entries({ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" }));

/**
 * Without letter case, accents, or the differences between sorts of apostrophe and of space.
 * @param {string} text
 */
function simplified(text) {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/./gu, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .replace(/[‘’]/g, "'")
    .replace(/[\s_.-]+/g, " ")
    .trim();
}

/**
 * Those that have every word of the query. One that is just the query comes first, and then the shorter.
 * @param {Searchable[]} words
 * @param {string} query
 */
function matching(words, query) {
  const wanted = simplified(query);
  if (!wanted) return words;
  const ranked = words.flatMap((word) => {
    const texts = [word.text, word.english, word.key].map(simplified);
    if (!wanted.split(" ").every((part) => texts.some((text) => text.includes(part)))) return [];
    return { word, rank: texts.includes(wanted) ? 0 : word.text.length };
  });
  return ranked.sort((one, other) => one.rank - other.rank).map(({ word }) => word);
}

/**
 * @param {Record<string, string>} ties The attributes of the box.
 * @param {(key: string) => void} choose
 */
export function wordSearch(ties, choose) {
  const list = element("ul", { id: freshId(), role: "listbox", "aria-label": "Printed words", tabindex: "-1" });
  const box = element("input", {
    ...ties,
    type: "search",
    role: "combobox",
    autocomplete: "off",
    placeholder: "Search the printed words",
    "aria-label": "Search the printed words",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
  });
  const tally = element("p", { class: "help", role: "status" });
  /** @type {Searchable[]} */
  let words = [];
  let language = "";
  /** @type {Searchable[]} */
  let found = [];
  let active = 0;

  const activate = (/** @type {number} */ place) => {
    list.children[active]?.setAttribute("aria-selected", "false");
    active = Math.max(0, Math.min(place, found.length - 1));
    list.children[active]?.setAttribute("aria-selected", "true");
    box.setAttribute("aria-activedescendant", list.children[active]?.id ?? "");
  };
  const option = (/** @type {Searchable} */ { key, text, english }) => {
    const item = element(
      "li",
      { id: `${list.id}-${key}`, role: "option", "aria-selected": "false", "data-key": key },
      element("span", { lang: language, dir: "auto" }, text || "(left off)"),
      element("small", {}, key.replaceAll("_", " "), english !== text && ` · ${english}`),
    );
    item.onclick = () => choose(key);
    return item;
  };
  const showFound = () => {
    found = matching(words, box.value);
    list.replaceChildren(...found.map(option));
    list.hidden = found.length === 0;
    box.ariaExpanded = String(!list.hidden);
    const some = box.value.trim() ? `${found.length} of ` : "";
    tally.textContent = list.hidden
      ? "No printed words match. Try fewer, or try the English."
      : `${some}${counted(words.length, "text")}. Choose one to change it.`;
  };

  box.oninput = () => {
    showFound();
    activate(0);
    list.scrollTop = 0;
  };
  box.onkeydown = (event) => {
    const chosen = found[active];
    if (event.key === "Enter" && chosen && !event.isComposing) choose(chosen.key);
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      activate(active + (event.key === "ArrowDown" ? 1 : -1));
      list.children[active]?.scrollIntoView({ block: "nearest" });
    } else return;
    event.preventDefault();
  };

  return {
    element: element("div", { class: "word-search" }, box, list, tally),
    /**
     * @param {Searchable[]} next
     * @param {string | null} tag Their language.
     */
    show(next, tag) {
      if (JSON.stringify([next, tag ?? ""]) === JSON.stringify([words, language])) return;
      [words, language] = [next, tag ?? ""];
      showFound();
      activate(active);
    },
  };
}
