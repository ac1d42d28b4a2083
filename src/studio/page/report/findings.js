// What preflight has found. Each finding says how much it matters in a word and a sign, not only a colour.

import { button, byId, element, redraw } from "../dom.js";
import { linksFields, sentence } from "../messages.js";
import { goTo } from "../viewer/viewer.js";

/** @import { Finding, State } from "../types.js" */

const SEVERITIES = { error: "✕ Error", warning: "▲ Warning", note: "● Note" };

const list = byId("findings", HTMLElement);
/** The book whose findings are listed, if any are. @type {string | null} */
let listed = null;

/** @param {Finding} finding */
function item({ severity, page, message }) {
  const link = page !== null && button({ class: "link" }, () => goTo("pages", page), `page ${page}`);
  const heading = element("p", {}, element("strong", {}, SEVERITIES[severity]), link && " on ", link);
  // One with no page has nothing to press, but Tab should still bring it into view.
  return element(
    "li",
    { class: severity, ...(link ? {} : { tabindex: "0" }) },
    heading,
    element("p", {}, ...sentence(message)),
  );
}

/** @param {State} state */
export function showFindings({ stage, check, book }) {
  const isBusy = stage === "building" || stage === "checking";
  list.ariaBusy = String(isBusy);
  // The last findings stay during a rebuild, so that the list does not jump at each keystroke.
  if (isBusy && listed === book) return;
  listed = check ? book : null;
  const order = Object.keys(SEVERITIES);
  const findings =
    check && [...check.findings].sort((one, other) => order.indexOf(one.severity) - order.indexOf(other.severity));
  redraw(list, [findings, isBusy, linksFields()], () => {
    if (!findings) return [element("li", {}, isBusy ? "Not checked yet." : "Not checked, because of the error.")];
    return findings.length > 0 ? findings.map(item) : [element("li", { class: "clear" }, "✓ Nothing to mend.")];
  });
}
