// Starts the page, and hands each new state to its parts.

import { isWebPage } from "./adapter.js";
import { showBanner } from "./banner.js";
import { showBar } from "./bar.js";
import { byId } from "./dom.js";
import { current, follow, listen } from "./feed.js";
import { startPanes } from "./panes.js";
import { showDownloads } from "./report/downloads.js";
import { showReport } from "./report/report.js";
import { onSavingChange } from "./saving.js";
import { showPages } from "./viewer/viewer.js";
import "./viewer/tools.js";

/** @import { State } from "./types.js" */

/** The preview never loads it. @type {typeof import("./editor/studio.js") | null} */
let studio = null;
let isStudioAskedFor = false;

async function loadStudio() {
  isStudioAskedFor = true;
  const loaded = await import("./editor/studio.js");
  loaded.startStudio();
  studio = loaded;
  startPanes("edit");
  show(current());
}

/** @param {State} state */
function show(state) {
  if (state.editor && !isStudioAskedFor) void loadStudio();
  document.body.classList.toggle("has-editor", state.editor !== null);
  document.body.classList.toggle("has-no-spec", state.editor?.hasSpec === false && state.stage !== "stopped");
  showBar(state);
  showPages(state.book, state.view);
  showReport(state);
  showBanner(state, studio?.showStudio(state) ?? null);
}

// The address may have brought a secret.
addEventListener("hashchange", () => void follow());
startPanes("finish");
listen(show);
onSavingChange(() => {
  showBar(current());
  showDownloads(current());
});
if (isWebPage) {
  (await import("./web/page.js")).startWebPage();
  document.body.classList.add("has-started");
}
await follow();
document.body.classList.add("has-started");
if (document.activeElement === document.body) byId("spreads", HTMLElement).focus();
