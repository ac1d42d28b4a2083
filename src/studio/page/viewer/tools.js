// The buttons over the pages, and the keys that do the same.

import { byId, element, redraw, setAvailable, takesKeys } from "../dom.js";
import { wholeNumber } from "../words.js";
import { choose, chosen, isSingle, nextZoom } from "./scale.js";
import { fit, goTo, goToEnd, reading, space, turn, viewer } from "./viewer.js";

/** @import { Guide } from "../types.js" */

/** @type {[Guide["line"], string][]} */
const GUIDE_NAMES = [
  ["limit", "The printer’s limit"],
  ["margin", "Your margins"],
  ["safe", "The limit for cover text"],
  ["trim", "Where the cover is cut"],
  ["spine", "The spine"],
];

const pageNumber = byId("page-number", HTMLInputElement);
const single = byId("single", HTMLInputElement);
const guides = byId("guides", HTMLInputElement);
const guideKey = byId("guide-key", HTMLElement);
const zoomIn = byId("zoom-in", HTMLElement);
const zoomOut = byId("zoom-out", HTMLElement);
const zoomFit = byId("zoom-fit", HTMLElement);

/** @param {number | undefined} next */
function zoomTo(next) {
  choose({ zoom: next ?? chosen.zoom });
  fit();
}

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  PageDown: () => turn(1),
  PageUp: () => turn(-1),
  Home: () => goToEnd("first"),
  End: () => goToEnd("last"),
  "+": () => zoomTo(nextZoom(1)),
  "=": () => zoomTo(nextZoom(1)),
  "-": () => zoomTo(nextZoom(-1)),
  0: () => zoomTo(1),
};

/** @param {ReturnType<typeof reading>} at */
function typedAs(at) {
  return at && at.sheet.part !== "cover" ? String(at.sheet.number) : "";
}

function showTools() {
  const at = reading();
  const isOnCover = at?.sheet.part === "cover";
  const isInAnswers = at?.sheet.part === "answers";
  if (document.activeElement !== pageNumber) pageNumber.value = typedAs(at);
  pageNumber.placeholder = isOnCover ? "Cover" : "";
  const count = isInAnswers ? `of ${at.view.answerPages} of answers` : `of ${at?.view.pages}`;
  byId("page-count", HTMLElement).textContent = at ? count : "";
  zoomFit.textContent = chosen.zoom === 1 ? "Fit" : `${chosen.zoom * 100}%`;
  setAvailable(zoomIn, nextZoom(1) !== undefined);
  setAvailable(zoomOut, nextZoom(-1) !== undefined);
  single.checked = isSingle(space);

  space.classList.toggle("has-guides", guides.checked);
  guideKey.hidden = !guides.checked;
  const drawn = at ? [...at.view.guides.recto, ...(at.view.cover ? at.view.guides.cover : [])] : [];
  const names = GUIDE_NAMES.filter(([line]) => drawn.some((guide) => guide.line === line));
  redraw(guideKey, names, () =>
    names.map(([line, name]) => element("li", {}, element("span", { class: `guide ${line}` }), name)),
  );
}

byId("previous", HTMLElement).onclick = () => turn(-1);
byId("next", HTMLElement).onclick = () => turn(1);
zoomIn.onclick = () => zoomTo(nextZoom(1));
zoomOut.onclick = () => zoomTo(nextZoom(-1));
zoomFit.onclick = () => zoomTo(1);
single.onchange = () => {
  choose({ isSingle: single.checked });
  fit();
};
guides.checked = chosen.hasGuides;
guides.onchange = () => {
  choose({ hasGuides: guides.checked });
  showTools();
};
pageNumber.onchange = () => {
  const page = wholeNumber(pageNumber.value);
  if (page >= 1) goTo(reading()?.sheet.part === "answers" ? "answers" : "pages", page);
  pageNumber.value = typedAs(reading());
};
pageNumber.onblur = showTools;
viewer.addEventListener("change", showTools);

addEventListener("keydown", (event) => {
  const { target } = event;
  // A list of books or a box of one line has no better use for these two.
  const turnsAnyway = event.key.startsWith("Page") && target instanceof Element && target.matches("input, #books");
  const isForAnother = takesKeys(target) && !turnsAnyway;
  const isModified = event.ctrlKey || event.metaKey || event.altKey;
  const isCovered = space.offsetParent === null || document.querySelector("dialog[open]");
  const action = KEYS[event.key];
  if (!action || event.defaultPrevented || isForAnother || isModified || isCovered) return;
  event.preventDefault();
  action();
});
