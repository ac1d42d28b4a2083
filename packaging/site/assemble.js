// `node assemble.js APP SITE` finishes the site. APP has the page and the program. The program then
// draws all that is the same for every visitor, and APP moves into SITE under the name of its version.

import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { argv } from "node:process";
import { brotliCompressSync, constants } from "node:zlib";
import { compacted } from "./compact-svg.js";

/** With no headers to set, the page says this of itself. It can reach no other site. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data: blob:",
  "connect-src 'self' blob:",
  "frame-src blob:",
  "object-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** @param {string} folder */
function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return files.map((path) => path.replaceAll(sep, "/")).sort();
}

/**
 * @param {string} text
 * @param {string | RegExp} old
 * @param {string} replacement
 */
function replaced(text, old, replacement) {
  const changed = text.replace(old, replacement);
  if (changed === text) throw new Error(`There is no ${old} to replace.`);
  return changed;
}

/** @param {string} app */
async function writeFixedFiles(app) {
  // From its text, since Node takes a .js file outside a package for a script.
  const glue = readFileSync(join(app, "web/puzzlebook.js"), "base64");
  /** @type {typeof import("../../src/web/puzzlebook.js")} */
  const { initSync, Tab } = await import(`data:text/javascript;base64,${glue}`);
  Object.assign(globalThis, {
    shouldPause: () => false,
    bundledFile: (/** @type {string} */ path) => readFileSync(join(app, path)),
  });
  // The samples then have the same puzzles in each build, and visitors fetch no version that is not new.
  Object.assign(crypto, { getRandomValues: (/** @type {Uint8Array} */ bytes) => bytes.fill(1) });
  initSync({ module: readFileSync(join(app, "web/puzzlebook_bg.wasm")) });
  const tab = Tab.new("");
  for (const path of Tab.fixed_paths()) {
    const reply = tab.ask(path);
    if (reply?.status() !== 200) throw new Error(`The program has no ${path}.`);
    mkdirSync(dirname(join(app, path)), { recursive: true });
    const body = reply.into_body();
    writeFileSync(join(app, path), path.endsWith(".svg") ? compacted(new TextDecoder().decode(body)) : body);
  }
}

/**
 * Its name has no ending that a host would take for a compression of its own.
 * @param {string} app
 */
function packProgram(app) {
  const program = join(app, "web/puzzlebook_bg.wasm");
  const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
  writeFileSync(join(app, "web/program.bin"), brotliCompressSync(readFileSync(program), { params }));
  rmSync(program);
}

/**
 * @param {string} page
 * @param {string} version
 * @param {string[]} files
 */
function pageFor(page, version, files) {
  // Otherwise each module is fetched only once the one that imports it has come.
  const isOfThePage = (/** @type {string} */ file) =>
    file.endsWith(".js") && !/^(local|web\/(worker|puzzlebook))\./.test(file);
  const modules = files.filter(isOfThePage).map((file) => `<link rel="modulepreload" href="${file}">\n`);
  let text = replaced(page, "</head>", `${modules.join("")}</head>`);
  text = replaced(text, /(href|src)="(?=[\w/-]+\.(css|js)")/g, `$1="${version}/`);
  text = replaced(text, '<html lang="en"', '$& data-adapter="web"');
  return replaced(text, "<title>", `<meta http-equiv="Content-Security-Policy" content="${POLICY}">\n$&`);
}

const [app = "", site = ""] = argv.slice(2);
await writeFixedFiles(app);
packProgram(app);

const files = filesIn(app);
const worker = readFileSync(new URL("../../src/web/service-worker.js", import.meta.url), "utf8");
const hash = createHash("sha256").update(worker).update(POLICY);
for (const file of files) hash.update(file).update(readFileSync(join(app, file)));
const version = `app-${hash.digest("hex").slice(0, 12)}`;

const page = pageFor(readFileSync(join(app, "index.html"), "utf8"), version, files);
writeFileSync(join(app, "index.html"), page);
cpSync(app, join(site, version), { recursive: true });
writeFileSync(join(site, "index.html"), page);

const kept = files.filter((file) => file !== "index.html").map((file) => `${version}/${file}`);
const filledIn = `const SITE = ${JSON.stringify({ version, files: kept }, null, 2)};`;
writeFileSync(join(site, "service-worker.js"), replaced(worker, /^const SITE = .*/m, filledIn));
