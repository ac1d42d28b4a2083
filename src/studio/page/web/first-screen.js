// The projects on the first screen, and the opening of a saved one.

import { Refusal, address, fixedAddress, post } from "../api.js";
import { button, byId, element, refill } from "../dom.js";
import { confirm } from "../editor/dialog.js";
import { follow, listen } from "../feed.js";
import { warn } from "../notices.js";
import { reportSaving } from "../saving.js";
import { allProjects, deleteProject, news } from "./database.js";
import { projectInAddress } from "./project.js";

/** @import { BookSummary, ProjectRecord } from "./database.js" */

/** The program checks what a zip holds. This spares it a file too large to be handed over. */
const LARGEST_ZIP_MEBIBYTES = 300;

const shelf = byId("projects", HTMLElement);
const list = element("ul", { id: "project-list" });

/** @param {File} file */
async function open(file) {
  if (file.size > LARGEST_ZIP_MEBIBYTES * 2 ** 20) {
    const message = `\`${file.name}\` is over the limit of ${LARGEST_ZIP_MEBIBYTES} MiB`;
    throw new Refusal({ message, hints: ["use puzzlebook on a computer for so large a project"] });
  }
  reportSaving({ isBusy: true });
  try {
    await post(address("/open", { name: file.name }), file);
    await follow(null);
  } finally {
    reportSaving({ isBusy: false });
  }
}

function opener() {
  const input = element("input", { type: "file", id: "project-file", accept: ".zip,.toml", hidden: "" });
  input.onchange = () => {
    const [file] = input.files ?? [];
    if (file) open(file).catch(warn);
    input.value = "";
  };
  const words = [element("strong", {}, "Open project"), element("span", {}, "A zip that you saved from here.")];
  return element(
    "li",
    {},
    button({ id: "open-project" }, () => input.click(), ...words),
    input,
  );
}

/**
 * @param {ProjectRecord} project
 * @param {string} title
 */
async function offerToDelete({ id, books }, title) {
  const others = books.length > 1 ? ", the other books of its project," : "";
  const warning = `“${title}”${others} and all the files that you added will be deleted from this browser. That cannot be undone, unless you have saved the project.`;
  if (!(await confirm("Delete this project?", [warning], "Delete"))) return;
  await deleteProject(id);
  await redrawList();
}

/** @param {ProjectRecord} project */
function card(project) {
  /** @type {BookSummary[]} */
  const books =
    project.books.length > 0
      ? project.books
      : [{ name: "", title: project.files.has("books.toml") ? "Untitled" : "Only files, and no book" }];
  const link = (/** @type {BookSummary} */ { name, title, about }) => {
    const href = address("#", { project: project.id, book: name || null }).replace("#?", "#");
    const details = [books.length > 1 && title && name, about].filter(Boolean).join(" · ");
    return element("a", { href }, element("strong", {}, title ?? name), element("span", {}, details));
  };
  const title = books[0]?.title ?? books[0]?.name ?? "";
  const when = new Date(project.changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const attributes = { class: "link", "aria-label": `Delete ${title}` };
  const remover = button(attributes, () => offerToDelete(project, title).catch(warn), "Delete");
  return element("li", {}, ...books.map(link), element("p", { class: "row" }, element("span", {}, when), remover));
}

async function redrawList() {
  const projects = await allProjects().catch(() => []);
  shelf.hidden = projects.length === 0 || projectInAddress() !== null;
  refill(list, ...projects.map(card));
}

export function showProjects() {
  const plainly = "They live only in this browser until you open one and press Save project.";
  shelf.append(element("h2", {}, "Your books"), element("p", {}, plainly), list);
  const opening = opener();
  byId("shortcuts", HTMLElement).append(opening);
  const link = (/** @type {string} */ name, /** @type {string} */ label) =>
    element("a", { href: fixedAddress(`${name}.txt`) }, label);
  byId("starters", HTMLElement).append(
    element(
      "footer",
      {},
      "puzzlebook runs in your browser, works offline, and sends nothing anywhere. It is free, under the ",
      link("licence-mit", "MIT"),
      " or the ",
      link("licence-apache", "Apache"),
      " licence, and builds on ",
      link("third-party-notices", "the work of others"),
      ".",
    ),
  );
  let wasShown = false;
  listen(({ editor }) => {
    // A project whose last book is removed shows the starters too, but it is no first screen.
    const isShown = editor?.hasSpec === false && projectInAddress() === null;
    opening.hidden = !isShown;
    if (isShown !== wasShown) void redrawList();
    wasShown = isShown;
  });
  news.addEventListener("message", () => wasShown && void redrawList());
}
