// Finds the field or the button that a message mentions.

import { current } from "../feed.js";
import { bringForward } from "../panes.js";
import { catalogue } from "./catalogue.js";
import { reveal } from "./field.js";
import { freezeButton } from "./keeping.js";

/** @import { FieldFinder } from "../messages.js" */
/** @import { BookForm } from "./form.js" */

/**
 * @param {() => BookForm | null} shown
 * @param {string} name
 * @param {number | null} section
 */
function findField(shown, name, section) {
  if (!current().editor) return null;
  if (name.startsWith("puzzlebook freeze")) {
    const toButton = () => {
      bringForward("finish");
      freezeButton.focus();
    };
    return { label: name.endsWith("--force") ? "Unfreeze" : "Freeze", reveal: toButton };
  }
  const cover = catalogue.bookKeys.find(({ key }) => key === "cover")?.control;
  const ofSection = catalogue.sectionKeys.find(({ key }) => key === name);
  const ofBook = catalogue.bookKeys.find(({ key }) => key === name);
  const ofCover = cover?.type === "table" ? cover.keys.find(({ key }) => key === name) : undefined;
  const definition = ofBook ?? ofSection ?? ofCover;
  if (!definition) return null;
  const keys = definition === ofCover ? ["cover", name] : [name];
  const path = { section: definition === ofSection ? section : null, keys };
  return { label: definition.label, reveal: () => reveal(shown()?.find(path) ?? null) };
}

/**
 * @param {() => BookForm | null} shown The form that is in view.
 * @returns {FieldFinder}
 */
export function fieldFinder(shown) {
  return (name, section) => findField(shown, name, section);
}
