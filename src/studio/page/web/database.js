// The projects that this browser keeps, in IndexedDB. Each write is whole, or is not made at all.
//
// What is stored here is the user's only copy: a later version must read it as it is.

/** @typedef {{ name: string, title?: string, about?: string }} BookSummary */

/**
 * @typedef {object} ProjectRecord
 * @property {string} id
 * @property {string} revision It is another after each write.
 * @property {number} changed When it was last written.
 * @property {Map<string, string>} files By name, the revision in which each was last written.
 * @property {BookSummary[]} books For the first screen, as they were last seen.
 */

/** Each file's bytes by its name. Null stands for its removal. @typedef {Map<string, Uint8Array | null>} Files */

/** Another tab has written to the project since it was read. */
export class Outdated extends Error {}

/** It carries the id of each project that another tab has written to. */
export const news = new BroadcastChannel("puzzlebook");

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("puzzlebook", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("projects", { keyPath: "id" });
    request.result.createObjectStore("files");
  };
  const database = await resultOf(request);
  // The user has cleared the site's data, or a later version needs the database to itself.
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = null;
  };
  return database;
}

/**
 * Resolves once all that `work` has written is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(projects: IDBObjectStore, files: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  opened ??= open();
  // The user may allow storage, and try again.
  opened.catch(() => (opened = null));
  const database = await opened;
  const transaction = database.transaction(["projects", "files"], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = work(transaction.objectStore("projects"), transaction.objectStore("files"));
  const [result] = await Promise.all([worked, ended, worked.catch(() => transaction.abort())]);
  return result;
}

export function freshKey() {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join("");
}

/** The one that was changed last comes first. */
export async function allProjects() {
  /** @type {ProjectRecord[]} */
  const all = await transact("readonly", (projects) => resultOf(projects.getAll()));
  return all.filter(({ files }) => files.size > 0).sort((one, other) => other.changed - one.changed);
}

/** @param {string} id */
export async function hasProject(id) {
  return (await transact("readonly", (projects) => resultOf(projects.count(id)))) > 0;
}

/**
 * A project, and its files that are not as `known` has them. Null if there is no such project.
 * @param {string} id
 * @param {ProjectRecord | null} known
 */
export function readProject(id, known) {
  return transact("readonly", async (projects, files) => {
    /** @type {ProjectRecord | undefined} */
    const record = await resultOf(projects.get(id));
    if (!record) return null;
    const names = new Set([...record.files.keys(), ...(known?.files.keys() ?? [])]);
    /** @type {Files} */
    const changed = new Map();
    for (const name of names) {
      if (record.files.get(name) === known?.files.get(name)) continue;
      changed.set(name, (await resultOf(files.get([id, name]))) ?? null);
    }
    return { record, changed };
  });
}

/**
 * @param {string} id
 * @param {ProjectRecord | null} known Unless the project is still like this, it fails as `Outdated`.
 * @param {Files} changes
 */
export async function writeProject(id, known, changes) {
  const written = await transact("readwrite", async (projects, files) => {
    /** @type {ProjectRecord | undefined} */
    const old = await resultOf(projects.get(id));
    if (old?.revision !== known?.revision) throw new Outdated();
    /** @type {ProjectRecord} */
    const record = { id, books: [], files: new Map(), ...old, revision: freshKey(), changed: Date.now() };
    for (const [name, bytes] of changes) {
      if (bytes) {
        files.put(bytes, [id, name]);
        record.files.set(name, record.revision);
      } else {
        files.delete([id, name]);
        record.files.delete(name);
      }
    }
    projects.put(record);
    return record;
  });
  news.postMessage(id);
  return written;
}

/**
 * @param {string} id
 * @param {(books: BookSummary[]) => BookSummary[]} update
 */
export async function describeProject(id, update) {
  await transact("readwrite", async (projects) => {
    /** @type {ProjectRecord | undefined} */
    const record = await resultOf(projects.get(id));
    if (record) projects.put({ ...record, books: update(record.books) });
  });
  news.postMessage(null);
}

/** @param {string} id */
export async function deleteProject(id) {
  await transact("readwrite", async (projects, files) => {
    projects.delete(id);
    // In IndexedDB's order, a list comes after every name.
    files.delete(IDBKeyRange.bound([id], [id, []]));
  });
  news.postMessage(id);
}
