// An edit is noted at once and forgotten once it is stored, so that one made just before the page was
// closed can be made again on the next visit. If it was stored after all, it is refused as outdated.

import { load, store, storedNames } from "../storage.js";
import { freshKey } from "./database.js";
import { projectId } from "./project.js";

const PREFIX = `unstored ${projectId} `;

/**
 * Only a change of values is safe to make twice.
 * @param {{ url: string, body?: string | Blob }} request
 */
export function canBeMadeAgain({ url, body }) {
  return url === "/edit" && "set" in Object(JSON.parse(String(body)).action);
}

/**
 * @param {string} edit
 * @returns {() => void} What forgets it.
 */
export function noteUnstored(edit) {
  const name = PREFIX + freshKey();
  store("localStorage", name, edit);
  return () => store("localStorage", name, null);
}

/** The edits that closed tabs have left. They are forgotten, since sending one notes it again. */
export function takeUnstored() {
  return storedNames("localStorage")
    .filter((name) => name.startsWith(PREFIX))
    .map((name) => {
      const edit = String(load("localStorage", name));
      store("localStorage", name, null);
      return edit;
    });
}
