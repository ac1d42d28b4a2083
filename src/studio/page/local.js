// The adapter for a server on this machine. Each request carries this run's secret.

import { load, store } from "./storage.js";

/** In characters. A browser allows such a request 64 KiB. */
const LONGEST_KEPT_ALIVE = 16_000;
const STOPPED = { message: "puzzlebook has stopped", hints: ["start it again"] };

let secret = String(load("localStorage", "secret") ?? "");

/** Takes the secret out of the address, so that it is not bookmarked or shared. */
function takeSecret() {
  const given = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (!given || !/^\w+$/.test(given)) return;
  secret = given;
  store("localStorage", "secret", secret);
  history.replaceState(null, "", location.pathname + location.search);
}

takeSecret();
addEventListener("hashchange", takeSecret);

/** @type {import("./adapter.js").Adapter} */
export const adapter = {
  fetch(url, { body, signal }) {
    // A short change is sent even if the page is closed meanwhile.
    const keepalive = typeof body === "string" && body.length < LONGEST_KEPT_ALIVE;
    const [method, headers] = [body === undefined ? "GET" : "POST", { "X-Puzzlebook-Secret": secret }];
    const sent = fetch(url, { method, headers, body, signal, keepalive });
    return sent.catch(() => new Response(JSON.stringify(STOPPED), { status: 503 }));
  },
  draw(picture, url) {
    picture.src = url;
    return picture.decode();
  },
  place: "search",
};
