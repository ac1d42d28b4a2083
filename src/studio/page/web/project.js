// The project that this tab has open: the program's copy of its files, kept in step with the browser's storage.

import { Outdated, freshKey, readProject, writeProject } from "./database.js";

/** @import { Files, ProjectRecord } from "./database.js" */
/** @import { Program } from "./program.js" */

export function projectInAddress() {
  return new URLSearchParams(location.hash.slice(1)).get("project");
}

/** On the first screen it is a new one, which is stored once it has a file. */
export const projectId = projectInAddress() ?? freshKey();

/** The record whose files the program has. @type {ProjectRecord | null} */
let known = null;
/** The storage has lost the project, or another tab has deleted it. Its next change stores all of it again. */
let isLost = false;

/**
 * Gives the program whatever the storage has that it lacks.
 * @param {Program} program
 * @param {{ isNew?: boolean }} [options] A new program has no files at all.
 */
export async function catchUp(program, { isNew = false } = {}) {
  if (isNew) known = null;
  // Where the browser allows no storage, the first screen still works, and a change says why it cannot.
  const read = await readProject(projectId, known).catch((error) =>
    projectInAddress() ? Promise.reject(error) : null,
  );
  isLost = read === null;
  if (!read) return;
  await program.order("load", read.changed);
  known = read.record;
}

/**
 * Stores what a request has changed, or else takes it back from the program and fails.
 * @param {Program} program
 * @param {Files} changes
 */
export async function keep(program, changes) {
  const lost = isLost && known ? await program.order("files", [...known.files.keys()]) : [];
  try {
    known = await writeProject(projectId, isLost ? null : known, new Map([...lost, ...changes]));
    isLost = false;
  } catch (error) {
    await program.order("takeBack");
    if (error instanceof Outdated) await catchUp(program);
    throw error;
  }
  if (projectInAddress() === projectId) return;
  history.pushState(null, "", `#project=${projectId}`);
  // Without this, a browser that is short of room may clear the storage unasked.
  void navigator.storage?.persist?.();
}
