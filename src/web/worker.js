// The worker that runs the program. The page gives it one order at a time.

import load, { Tab } from "./puzzlebook.js";

/** @typedef {{ memory: WebAssembly.Memory, reserve(length: number): number, unpack(): number, start(): number }} Unpacker */

/** How long work goes on before it asks again whether to pause. Asking takes about 2 ms. */
const BETWEEN_CHECKS_MS = 100;
const BETWEEN_REPORTS_MS = 200;
const WARM_UP_BOOKS = 3;

/** @type {Tab} */
let tab;
/** The order that is under way. */
let order = { permit: "", checkedAt: 0, reportedAt: 0, mustPause: false };

/**
 * The program cannot wait for a promise, so this blocks.
 * @param {string | URL} url
 */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${url} is missing`);
  return new Uint8Array(request.response);
}

/**
 * The program calls this for each font, colour profile or list of words, when a book first needs it.
 * @param {string} path
 */
function bundledFile(path) {
  return fetchNow(new URL(`../${path}`, import.meta.url));
}

/** @param {string} url */
function isRevoked(url) {
  try {
    fetchNow(url);
    return false;
  } catch {
    return true;
  }
}

/**
 * The program calls this all through its long work.
 * @param {number} done
 * @param {number} total Zero if there is no progress to tell.
 */
function shouldPause(done, total) {
  const now = performance.now();
  if (total > 0 && now - order.reportedAt > BETWEEN_REPORTS_MS) {
    order.reportedAt = now;
    postMessage({ progress: { done, total } });
  }
  if (!order.mustPause && now - order.checkedAt > BETWEEN_CHECKS_MS) {
    order.mustPause = isRevoked(order.permit);
    order.checkedAt = performance.now();
  }
  return order.mustPause;
}

/** @param {string} name */
async function fetched(name) {
  const reply = await fetch(new URL(name, import.meta.url));
  if (!reply.ok) throw new Error(`${name} is missing`);
  return new Uint8Array(await reply.arrayBuffer());
}

async function unpackedProgram() {
  const [unpacker, packed] = await Promise.all([fetched("unpacker.wasm"), fetched("program.bin")]);
  const { instance } = await WebAssembly.instantiate(unpacker);
  const { memory, reserve, unpack, start } = /** @type {Unpacker} */ (instance.exports);
  const room = reserve(packed.length);
  new Uint8Array(memory.buffer).set(packed, room);
  const length = unpack();
  return new Uint8Array(memory.buffer, start(), length);
}

/** A browser compiles code as that is first used, and well only once it has been used much. */
function warmUp() {
  for (let round = 0; round < WARM_UP_BOOKS && !order.mustPause; round += 1) makeSpareBook();
}

function makeSpareBook() {
  const spare = Tab.new("");
  const reply = (/** @type {string} */ url) => {
    let body;
    while (!order.mustPause && !(body = spare.ask(url)?.into_body())) spare.work();
    return body;
  };
  spare.ask("/start", new TextEncoder().encode(JSON.stringify({ starter: "classic" })))?.into_body();
  const state = reply("/state");
  const book = state && JSON.parse(new TextDecoder().decode(state)).book;
  for (const path of ["/page.svg", "/book.pdf"]) reply(`${path}?book=${book}&page=1`);
  spare.free();
}

/** @param {string[]} names */
function files(names) {
  return new Map(names.map((name) => [name, tab.file(name) ?? null]));
}

/** @type {Record<string, (...parameters: never[]) => unknown>} */
const orders = {
  /** @param {string} locale */
  async start(locale) {
    Object.assign(globalThis, { bundledFile, shouldPause });
    await load({ module_or_path: await unpackedProgram() });
    tab = Tab.new(locale);
  },
  /** @param {Map<string, Uint8Array | null>} changed */
  load(changed) {
    for (const [name, bytes] of changed) tab.load(name, bytes);
  },
  files,
  /**
   * @param {string} url
   * @param {Uint8Array} [body]
   */
  ask(url, body) {
    const reply = tab.ask(url, body);
    if (!reply) return null;
    const [status, mediaType] = [reply.status(), reply.media_type()];
    return { status, mediaType, body: reply.into_body(), changes: files(tab.changed()) };
  },
  warmUp,
  takeBack: () => tab.take_back(),
  work() {
    // If the work brings this worker down, the page must know which book did that.
    postMessage({ building: tab.next_book() ?? null });
    return tab.work();
  },
  giveUp: (/** @type {string} */ book) => tab.give_up(book),
};

onmessage = async ({ data: { name, parameters, permit } }) => {
  order = { permit, checkedAt: performance.now(), reportedAt: performance.now(), mustPause: false };
  try {
    postMessage({ result: await orders[name]?.(.../** @type {never[]} */ (parameters)) });
  } catch (error) {
    postMessage({ fault: String(error) });
  }
};
