// All that the web page adds to the studio: projects, and working offline.

import { adapter } from "../adapter.js";
import { request } from "../api.js";
import { saveAs } from "../delivery.js";
import { button, byId, element } from "../dom.js";
import { assume, current, listen } from "../feed.js";
import { explained } from "../messages.js";
import { warn, warnWhile } from "../notices.js";
import { allSent } from "../saving.js";
import { counted } from "../words.js";
import { describeProject, hasProject, news } from "./database.js";
import { showProjects } from "./first-screen.js";
import { keepForOffline } from "./offline.js";
import { projectId, projectInAddress } from "./project.js";
import { takeUnstored } from "./unstored.js";

/** @import { State } from "../types.js" */

/** The status with which the adapter refuses a request. */
const UNAVAILABLE = 503;

/** What the first screen was last told of the books. */
let described = "";

async function saveProject() {
  await allSent();
  const zip = await (await request("/project.zip")).blob();
  saveAs(zip, `${current().books[0] ?? "books"}.zip`);
}

/** @param {State} state */
function describe({ books: names, book, view, stage, editor }) {
  // A spec that is not TOML has no names, but its books are still there.
  if (editor?.hasSpec && names.length === 0) return;
  const books = editor?.hasSpec ? names : [];
  const about = view && `${counted(view.puzzles.length, "puzzle")} on ${counted(view.pages, "page")}`;
  const seen = view && about && stage === "ready" ? [{ name: book ?? "", title: view.title, about }] : [];
  const description = JSON.stringify([books, seen]);
  if (description === described || !["ready", "failed"].includes(stage)) return;
  described = description;
  const updated = describeProject(projectId, (old) =>
    books.map((name) => [...seen, ...old].find((own) => own.name === name) ?? { name }),
  );
  // With full storage, the first screen keeps an earlier title.
  updated.catch(() => null);
}

/** @param {string} body */
async function makeAgain(body) {
  const reply = await adapter.fetch("/edit", { body });
  // The program itself refuses only an edit that it has had, or that a later one has overtaken.
  if (reply.status !== UNAVAILABLE) return;
  const { message, hints } = await reply.json();
  const lines = explained({ message: `your last change before you left is not saved: ${message}`, hints });
  warnWhile(() => true, lines);
}

async function tellIfDeleted() {
  if (await hasProject(projectId).catch(() => true)) return;
  const { build } = current();
  const hint = "this tab still has it, and stores it again if you change anything";
  warnWhile(
    () => current().build === build,
    explained({ message: "another tab has deleted this project", hints: [hint] }),
  );
}

export function startWebPage() {
  news.addEventListener("message", ({ data }) => data === projectId && void tellIfDeleted());
  for (const edit of takeUnstored()) void makeAgain(edit);
  const home = byId("home", HTMLAnchorElement);
  home.href = location.pathname;
  listen(() => (home.hidden = projectInAddress() === null));
  byId("downloads", HTMLElement).after(
    element(
      "section",
      { id: "project" },
      element("h2", {}, "Keep a copy"),
      element("p", {}, "Your books live only in this browser until you save them. Clearing its data deletes them."),
      element(
        "p",
        { class: "buttons" },
        button({ id: "save-project" }, () => saveProject().catch(warn), "Save project"),
      ),
    ),
  );
  listen(describe);
  addEventListener("hashchange", () => projectInAddress() === projectId || location.reload());
  showProjects();
  // The starters need no program, so they do not wait for it.
  assume({ isStudio: true, editor: projectInAddress() ? null : NO_BOOKS });
  void keepForOffline();
}

/** @type {import("../types.js").Editor} */
const NO_BOOKS = {
  hasSpec: false,
  isToml: false,
  form: null,
  files: [],
  lock: null,
  undo: null,
  redo: null,
  loss: null,
};
