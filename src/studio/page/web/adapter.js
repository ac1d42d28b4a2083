// The adapter for the web page. The program does one thing at a time, so this gives it the page's
// requests in turn, has it build in between, and interrupts a build for whatever is more urgent.

import { Outdated, news } from "./database.js";
import { Breakdown, Program } from "./program.js";
import { catchUp, keep, projectId } from "./project.js";
import { canBeMadeAgain, noteUnstored } from "./unstored.js";

/** @import { Problem } from "../types.js" */

/**
 * @typedef {object} Call
 * @property {string} url
 * @property {string | Blob} [body]
 * @property {(reply: Response) => void} resolve
 * @property {boolean} isAsked The program has no reply to it yet.
 */

/** @type {Set<Call>} */
const calls = new Set();
/** @type {Program} */
let program;
/** What the program is doing, if that can be interrupted: a build, or a request that changes nothing. @type {"building" | Call | null} */
let activity = null;
/** The last request for the state, which names the book in view. */
let lastState = "/state";
/** Whether the book may have another state than the page last got. */
let hasNews = true;
/** Whether another tab has changed the project. */
let isBehind = false;
/** Why no request can be served. @type {Problem | null} */
let failure = null;
let wake = () => {};

/** @param {string} url */
function queryOf(url) {
  return new URLSearchParams(url.split("?")[1]);
}

/** @param {Call} call */
function followsTheBook({ url }) {
  return url.startsWith("/state?") && queryOf(url).has("revision");
}

/**
 * Whether the work that is under way should give way to a new request.
 * @param {Call} call
 */
function isUrgent(call) {
  if (activity !== "building") return call.body !== undefined;
  if (followsTheBook(call)) return hasNews;
  // A PDF of the book in view must wait for its build anyway, unless the build is for another download.
  const isAwaitedAnyway =
    call.url.startsWith("/book.pdf") && queryOf(call.url).get("book") === queryOf(lastState).get("book");
  return !isAwaitedAnyway || [...calls].some((other) => other.isAsked && other.url.startsWith("/book.pdf"));
}

/**
 * @param {Call} call
 * @param {Response} reply
 */
function finish(call, reply) {
  calls.delete(call);
  call.resolve(reply);
}

/** @param {Problem} problem */
function refusal(problem) {
  return new Response(JSON.stringify(problem), { status: 503 });
}

function askAllAgain() {
  hasNews = true;
  for (const call of calls) call.isAsked = false;
}

/** American English is in use all over the world, so the clock must agree with the language's region. */
function locale() {
  const isFarFromLetter = /^(Europe|Africa|Australia|Asia(?!\/Manila))/.test(
    Intl.DateTimeFormat().resolvedOptions().timeZone,
  );
  return isFarFromLetter ? "" : navigator.language;
}

async function startProgram() {
  program = new Program((progress) => {
    for (const call of [...calls].filter(followsTheBook)) finish(call, new Response(JSON.stringify({ progress })));
  });
  await program.order("start", locale());
  await catchUp(program, { isNew: true });
  askAllAgain();
}

/** @param {string | null} culprit The book that has brought the program down. It is not tried again until it changes. */
async function restart(culprit) {
  activity = null;
  await startProgram();
  if (culprit !== null) await program.order("giveUp", culprit);
}

/**
 * @param {unknown} error
 * @returns {Problem}
 */
function whyNotDone(error) {
  if (error instanceof Breakdown) {
    return { message: "this browser could not do that", hints: ["it may lack the memory: try a smaller book or file"] };
  }
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    const hint = "all that you had before is kept: press Save project, and delete a project that you do not need";
    return { message: "this browser’s storage is full", hints: [hint] };
  }
  const hint = "let this site store data in the browser’s settings, and try again";
  return { message: `this browser could not read or store it (${error})`, hints: [hint] };
}

/** @param {Call} call */
async function serve(call) {
  call.isAsked = true;
  try {
    const { url, body } = call;
    const bytes = body === undefined ? undefined : new Uint8Array(await new Blob([body]).arrayBuffer());
    if (url.startsWith("/state")) [lastState, hasNews] = [url, false];
    activity = bytes ? null : call;
    const reply = await program.order("ask", url, bytes);
    activity = null;
    if (reply?.changes.size) await keep(program, reply.changes);
    if (reply) finish(call, new Response(reply.body, { ...reply, headers: { "Content-Type": reply.mediaType } }));
  } catch (error) {
    // A change that another tab got ahead of is tried on what that tab has stored.
    if (!(error instanceof Outdated)) finish(call, refusal(whyNotDone(error)));
    // The page would ask for the same picture again as soon as its book was made again.
    if (error instanceof Breakdown)
      await restart(call.url.startsWith("/page.svg") ? queryOf(call.url).get("book") : null);
  }
  if (call.body !== undefined) askAllAgain();
}

/** False if there was nothing to build. */
async function build() {
  activity = "building";
  try {
    if (!(await program.order("work"))) return false;
  } catch {
    await restart(program.bookBeingBuilt);
  } finally {
    activity = null;
  }
  askAllAgain();
  return true;
}

/** While the user looks at the starters, so that their first book comes sooner. */
async function warmUp() {
  activity = "building";
  await program.order("warmUp").catch(() => restart(null));
  activity = null;
}

async function run() {
  await startProgram();
  let isWarm = false;
  for (;;) {
    const woken = new Promise((resolve) => (wake = () => resolve(null)));
    const call = [...calls].find(({ isAsked }) => !isAsked);
    if (isBehind) {
      isBehind = false;
      // If the storage cannot be read now, the next change finds that it is outdated, and tries again.
      await catchUp(program).catch(() => null);
      askAllAgain();
    } else if (call) await serve(call);
    else if (await build()) isWarm = true;
    else if (!isWarm && [...calls].every(({ isAsked }) => isAsked)) {
      isWarm = true;
      await warmUp();
    } else await woken;
  }
}

run().catch((error) => {
  const hints = ["check your connection, and reload this page", "it needs a browser from 2023 or later"];
  failure =
    error instanceof Breakdown
      ? { message: `puzzlebook could not start (${error.message})`, hints }
      : whyNotDone(error);
  for (const call of calls) finish(call, refusal(failure));
});

news.addEventListener("message", ({ data }) => {
  if (data !== projectId) return;
  isBehind = true;
  if (activity) program.interrupt();
  wake();
});

// Unlike a server, the worker ends with the page, and not every change is kept for the next visit.
addEventListener("beforeunload", (event) => {
  if ([...calls].some((call) => call.body !== undefined && !canBeMadeAgain(call))) event.preventDefault();
});

/** @type {import("../adapter.js").Adapter} */
export const adapter = {
  async fetch(url, { body, signal }) {
    if (failure) return refusal(failure);
    signal?.throwIfAborted();
    const forget = canBeMadeAgain({ url, body }) ? noteUnstored(String(body)) : null;
    const answered = new AbortController();
    /** @type {Response} */
    const reply = await new Promise((resolve, reject) => {
      const call = { url, body, resolve, isAsked: false };
      calls.add(call);
      const giveUp = () => {
        calls.delete(call);
        if (activity === call) program.interrupt();
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", giveUp, { signal: answered.signal });
      if (activity && isUrgent(call)) program.interrupt();
      wake();
    });
    answered.abort();
    forget?.();
    return reply;
  },
  async draw(picture, url) {
    picture.src = URL.createObjectURL(await (await adapter.fetch(url, {})).blob());
    await picture.decode().finally(() => URL.revokeObjectURL(picture.src));
  },
  place: "hash",
};
