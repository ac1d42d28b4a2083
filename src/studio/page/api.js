// Requests to the program.

import { adapter } from "./adapter.js";

/** @import { Problem } from "./types.js" */
/** @typedef {Record<string, string | string[] | number | null>} Query */

/** The program has said no, or is not there. */
export class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
}

/**
 * @param {unknown} error
 * @returns {Problem}
 */
export function problemOf(error) {
  return error instanceof Refusal ? error.problem : { message: String(error), hints: [] };
}

/**
 * @param {string} path
 * @param {Query} query
 */
export function address(path, query) {
  const given = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((one) => [name, String(one)]),
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/**
 * The address of something that is the same for every book. On the web page it is a plain file.
 * @param {string} path
 */
export function fixedAddress(path) {
  return new URL(path, import.meta.url).href;
}

/** @param {Response} reply */
async function accepted(reply) {
  if (!reply.ok) throw new Refusal(await reply.json());
  return reply;
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
export async function request(url, signal) {
  return accepted(await adapter.fetch(url, { signal }));
}

/**
 * @param {string} url
 * @param {string | Blob} body
 */
export async function post(url, body) {
  return (await accepted(await adapter.fetch(url, { body }))).json();
}
