// What preflight has found. Each finding says how much it matters in a word and a sign, not only a colour.

import { button, byId, element, redraw } from "../dom.js";
import { linkTo, linksFields, sentence } from "../messages.js";
import { goTo } from "../viewer/viewer.js";

/** @import { Finding, State } from "../types.js" */

const SEVERITIES = { error: "✕ Error", warning: "▲ Warning", note: "● Note" };

const list = byId("findings", HTMLElement);
/** The book whose findings are listed, if any are. @type {string | null} */
let listed = null;

/** @param {NonNullable<Finding["place"]>} place */
function pageLink({ part, page }) {
  const name = { pages: `page ${page}`, answers: `page ${page} of the answers`, cover: "the cover" }[part];
  return button({ class: "link" }, () => goTo(part, page), name);
}

/** @param {Finding} finding */
function item({ severity, message, atTerminal, place, remedy }) {
  const [toPage, toRemedy] = [place && pageLink(place), linkTo(remedy)];
  const context = typeof remedy === "object" ? (remedy ?? {}) : {};
  // One with nothing to press should still be brought into view by Tab.
  return element(
    "li",
    { class: severity, ...(toPage || toRemedy ? {} : { tabindex: "0" }) },
    element("p", { class: "where" }, element("strong", {}, SEVERITIES[severity]), toPage && " on ", toPage),
    element("p", { class: "remark" }, ...sentence(linksFields() ? message : atTerminal, context)),
    toRemedy && element("p", { class: "remedy" }, toRemedy),
  );
}

/** @param {State} state */
export function showFindings({ stage, check, book, editor }) {
  // The form's words for them are on their way.
  if (editor && !linksFields()) return;
  const isBusy = stage === "building" || stage === "checking";
  list.ariaBusy = String(isBusy);
  // The last findings stay during a rebuild, so that the list does not jump at each keystroke.
  if (isBusy && listed === book) return;
  listed = check ? book : null;
  const order = Object.keys(SEVERITIES);
  const findings =
    check && [...check.findings].sort((one, other) => order.indexOf(one.severity) - order.indexOf(other.severity));
  redraw(list, [findings, isBusy, linksFields(), editor?.form?.sections.length], () => {
    if (!findings) return [element("li", {}, isBusy ? "Not checked yet." : "Not checked, because of the error.")];
    return findings.length > 0 ? findings.map(item) : [element("li", { class: "clear" }, "✓ Nothing to mend.")];
  });
}
