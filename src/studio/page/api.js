// Requests to the server, each with this run's secret.

import { load, store } from "./storage.js";

/** @import { Problem } from "./types.js" */
/** @typedef {Record<string, string | string[] | number | null>} Query */

/** In characters. A browser allows such a request 64 KiB. */
const LONGEST_KEPT_ALIVE = 16_000;

/** The server has said no, or is not there. */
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

let secret = String(load("localStorage", "secret") ?? "");

/** Takes the secret out of the address, so that it is not bookmarked or shared. */
export function takeSecret() {
  const given = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (!given || !/^\w+$/.test(given)) return;
  secret = given;
  store("localStorage", "secret", secret);
  history.replaceState(null, "", location.pathname + location.search);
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
 * @param {string} url
 * @param {RequestInit} [options]
 */
export async function request(url, options = {}) {
  const reply = await fetch(url, { ...options, headers: { "X-Puzzlebook-Secret": secret } }).catch(() => {
    throw new Refusal({ message: "puzzlebook has stopped", hints: ["run the same command again"] });
  });
  if (!reply.ok) throw new Refusal(await reply.json());
  return reply;
}

/**
 * @param {string} url
 * @param {BodyInit} body
 */
export async function post(url, body) {
  // A short change is sent even if the page is closed meanwhile.
  const keepalive = typeof body === "string" && body.length < LONGEST_KEPT_ALIVE;
  return (await request(url, { method: "POST", body, keepalive })).json();
}
