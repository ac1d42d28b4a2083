// Each puzzle's effort as a bar. Every kind and size has a plot and a scale of its own, since their
// efforts cannot be compared, and only those that people have been timed on are given in minutes.

import { byId, element } from "../dom.js";
import { goTo } from "../viewer/viewer.js";
import { counted } from "../words.js";

/** @import { Puzzle, View } from "../types.js" */

const SVG = "http://www.w3.org/2000/svg";
const LEVELS = ["easy", "medium", "hard", "expert", "master", "beyond"];
/** The top of a scale is a multiple of so many minutes, so that its middle is a round number too. */
const ROUND_MINUTES = 10;
/** With more bars than this, gaps between them would be lost. */
const MOST_WITH_GAPS = 60;
/** A plot has room for at least so many, so that a lone puzzle is no wall. */
const FEWEST_PLACES = 12;

const chart = byId("chart", HTMLElement);
const readout = byId("reading", HTMLElement);

/** @type {View | null} */
let shown = null;
/** Every bar, plot by plot. @type {{ puzzle: Puzzle, cursor: SVGElement, place: number }[]} */
let bars = [];
let chosen = 0;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function shape(tag, attributes) {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/**
 * @param {{ name: string, isTimed: boolean }} board
 * @param {Puzzle[]} puzzles
 */
function plot({ name, isTimed }, puzzles) {
  const most = puzzles.reduce((found, { effort }) => Math.max(found, effort), 0.01);
  const top = isTimed ? Math.ceil(most / ROUND_MINUTES) * ROUND_MINUTES : most;
  const places = Math.max(puzzles.length, FEWEST_PLACES);
  const width = puzzles.length > MOST_WITH_GAPS ? 1 : 0.8;
  const drawing = shape("svg", { viewBox: `0 0 ${places} 1`, preserveAspectRatio: "none" });
  for (const level of LEVELS) {
    const outlines = puzzles.map(({ level: own, effort }, place) =>
      own === level ? `M${place} 1v${-effort / top}h${width}V1z` : "",
    );
    drawing.append(shape("path", { class: level, d: outlines.join("") }));
  }
  const cursor = shape("rect", { class: "cursor", y: "0", height: "1", width: String(width), visibility: "hidden" });
  drawing.append(cursor);

  const first = bars.length;
  puzzles.forEach((puzzle, place) => bars.push({ puzzle, cursor, place }));
  const under = (/** @type {MouseEvent} */ { clientX }) => {
    const { left, width: across } = drawing.getBoundingClientRect();
    return first + Math.max(0, Math.min(Math.floor(((clientX - left) / across) * places), puzzles.length - 1));
  };
  drawing.addEventListener("mousemove", (event) => choose(under(event)));
  drawing.addEventListener("click", (event) => {
    choose(under(event));
    showChosen();
  });

  const marks = isTimed ? [`${top} min`, String(top / 2), "0"] : ["slower", "quicker"];
  const range =
    puzzles.length > 1 ? `puzzles ${puzzles[0]?.label} to ${puzzles.at(-1)?.label}` : `puzzle ${puzzles[0]?.label}`;
  return element(
    "figure",
    { class: isTimed ? "timed" : "ordered" },
    element("figcaption", {}, element("strong", {}, name), ` ${range}`),
    element("div", { class: "scale" }, ...marks.map((mark) => element("span", {}, mark))),
    drawing,
  );
}

/** @param {number} index */
function choose(index) {
  bars[chosen]?.cursor.setAttribute("visibility", "hidden");
  chosen = Math.max(0, Math.min(index, bars.length - 1));
  const bar = bars[chosen];
  if (!bar) return;
  const { label, level, effort, board, page } = bar.puzzle;
  const time = shown?.boards[board]?.isTimed ? `, about ${counted(Math.max(1, Math.round(effort)), "minute")}` : "";
  const text = `Puzzle ${label}, page ${page}: ${level}${time}`;
  bar.cursor.setAttribute("x", String(bar.place));
  bar.cursor.setAttribute("visibility", "visible");
  readout.textContent = text;
  Object.assign(chart, {
    ariaValueMin: "1",
    ariaValueMax: String(bars.length),
    ariaValueNow: String(chosen + 1),
    ariaValueText: text,
  });
}

function showChosen() {
  const bar = bars[chosen];
  if (bar) goTo("pages", bar.puzzle.page);
}

/** @param {View | null} view */
export function showChart(view) {
  byId("effort", HTMLElement).hidden = view === null;
  if (view === shown) return;
  shown = view;
  bars = [];
  const puzzles = view?.puzzles ?? [];
  const puzzlesOn = (/** @type {number} */ index) => puzzles.filter(({ board }) => board === index);
  const plots = (view?.boards ?? []).map((board, index) => plot(board, puzzlesOn(index)));
  const isAnyUntimed = view?.boards.some(({ isTimed }) => !isTimed);
  const note = "Minutes are given only where people have been timed. Other bars just put puzzles in order.";
  chart.replaceChildren(...plots, ...(isAnyUntimed ? [element("p", {}, note)] : []));
  const keys = LEVELS.flatMap((level) => {
    const count = puzzles.filter((puzzle) => puzzle.level === level).length;
    return count > 0 ? [element("li", {}, element("span", { class: `swatch ${level}` }), `${count} ${level}`)] : [];
  });
  byId("legend", HTMLElement).replaceChildren(...keys);
  choose(chosen);
}

chart.addEventListener("keydown", (event) => {
  /** @type {Record<string, number | undefined>} */
  const moves = {
    ArrowRight: chosen + 1,
    ArrowDown: chosen + 1,
    ArrowLeft: chosen - 1,
    ArrowUp: chosen - 1,
    Home: 0,
    End: bars.length,
  };
  const next = moves[event.key];
  if (next !== undefined) {
    choose(next);
    bars[chosen]?.cursor.scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter" || event.key === " ") showChosen();
  else return;
  event.preventDefault();
});
