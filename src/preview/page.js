// Everything that comes from the spec is set with textContent, never as markup.

const POLL_MS = 300;
const LEVEL_COLOURS = {
  easy: "#9ccc9c", medium: "#5aa9c9", hard: "#e0a030", expert: "#c8502d", master: "#6b2d78", beyond: "#222222",
};

const byId = (id) => document.getElementById(id);
let book = new URLSearchParams(location.search).get("book");
let revision = null;
let shown = null;

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function address(path, values) {
  const given = Object.entries({ book, ...values }).filter(([, value]) => value !== null);
  return `${path}?${new URLSearchParams(given)}`;
}

function jumpTo(page) {
  byId(`pages-${page}`)?.parentElement.scrollIntoView({ block: "center" });
}

// Only pages near the screen hold a picture, so a long book costs no more than a short one.
const nearby = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    for (const picture of target.querySelectorAll("img")) {
      if (isIntersecting) picture.src = picture.dataset.source;
      else picture.removeAttribute("src");
    }
  }
}, { root: byId("spreads"), rootMargin: "150% 0px" });

function pageOf(view, part, page, side) {
  const picture = element("img", { alt: part === "cover" ? "Cover" : `Page ${page}` });
  picture.dataset.source = address("/page.svg", { part, page, made: view.made });
  const frame = element("div", { className: `page ${side}`, id: `${part}-${page}` }, picture);
  const { top, bottom, inner, outer } = view.margins;
  const [left, right] = side === "recto" ? [inner, outer] : [outer, inner];
  const shares = [top / view.height, right / view.width, bottom / view.height, left / view.width];
  frame.style.setProperty("--margins", shares.map((share) => `${share * 100}%`).join(" "));
  return frame;
}

function spreadOf(shape, pages) {
  const spread = element("div", { className: "spread" }, ...pages);
  spread.style.setProperty("--shape", shape);
  return spread;
}

function drawPages(view) {
  const spreads = [];
  if (view.cover) {
    const { width, height, bleed } = view.cover;
    const cover = pageOf(view, "cover", 1, "cover");
    cover.style.setProperty("--trim", `${(100 * bleed) / height}% ${(100 * bleed) / width}%`);
    spreads.push(spreadOf(width / height, [cover]));
  }
  for (const [part, count] of [["pages", view.pages], ["answers", view.answerPages]]) {
    for (let verso = 0; count > 0 && verso <= count; verso += 2) {
      const numbers = [verso, verso + 1].filter((page) => page >= 1 && page <= count);
      const pages = numbers.map((page) => pageOf(view, part, page, page % 2 ? "recto" : "verso"));
      spreads.push(spreadOf((2 * view.width) / view.height, pages));
    }
  }
  const main = byId("spreads");
  const place = main.scrollTop;
  nearby.disconnect();
  main.replaceChildren(...spreads);
  main.scrollTop = place;
  spreads.forEach((spread) => nearby.observe(spread));
}

function sectionItems(sections) {
  return sections.map(({ title, page, children }) => {
    const button = element("button", { textContent: title, onclick: () => jumpTo(page) });
    button.dataset.page = page;
    return element("li", {}, button, element("ul", {}, ...sectionItems(children)));
  });
}

function drawFindings({ findings }) {
  const items = findings.map(({ severity, page, message }) => {
    const item = element("li", { className: severity, textContent: page ? `Page ${page}: ${message}` : message });
    if (page) {
      item.dataset.page = page;
      item.onclick = () => jumpTo(page);
    }
    return item;
  });
  if (items.length === 0) items.push(element("li", { className: "clear", textContent: "Nothing to mend." }));
  byId("findings").replaceChildren(...items);
}

function drawChart({ puzzles }) {
  const canvas = byId("chart");
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext("2d");
  const tallest = puzzles.reduce((most, { effort }) => Math.max(most, effort), 1);
  const pitch = canvas.width / puzzles.length;
  puzzles.forEach(({ level, effort }, index) => {
    const height = Math.max(1, (canvas.height * effort) / tallest);
    pen.fillStyle = LEVEL_COLOURS[level];
    pen.fillRect(index * pitch, canvas.height - height, pitch > 4 ? pitch - 1 : Math.ceil(pitch), height);
  });
  const under = (event) => {
    const index = Math.floor((event.offsetX / canvas.clientWidth) * puzzles.length);
    return Math.max(0, Math.min(index, puzzles.length - 1));
  };
  canvas.onclick = (event) => jumpTo(puzzles[under(event)].page);
  canvas.onmousemove = (event) => {
    const { level, effort } = puzzles[under(event)];
    byId("reading").textContent = `Puzzle ${under(event) + 1}: ${level}, about ${effort.toFixed(0)} min`;
  };
  byId("reading").textContent = `Puzzles 1 to ${puzzles.length}; the longest takes about ${tallest.toFixed(0)} min`;
  const keys = Object.entries(LEVEL_COLOURS).flatMap(([level, colour]) => {
    const count = puzzles.filter((puzzle) => puzzle.level === level).length;
    const key = element("li", { textContent: `${count} ${level}` });
    key.style.setProperty("--colour", colour);
    return count ? [key] : [];
  });
  byId("legend").replaceChildren(...keys);
}

function drawDownloads(view) {
  const files = [["pages", "PDF", "", true], ["answers", "Answers", "-answers", view.answerPages], ["cover", "Cover", "-cover", view.cover]];
  const links = files.filter((file) => file[3]).map(([part, textContent, suffix]) =>
    element("a", { textContent, href: address("/book.pdf", { part }), download: `${book}${suffix}.pdf` }));
  byId("downloads").replaceChildren(...(view.rejected ? ["No PDF until the errors below are mended."] : links));
}

function showError(text) {
  Object.assign(byId("error"), { hidden: !text, textContent: text ?? "" });
}

function show({ books, error, view }) {
  byId("books").replaceChildren(...books.map((name) => new Option(name, name, false, name === book)));
  showError(error);
  if (!view || view.made === shown) return;
  shown = view.made;
  document.title = `${view.title} – puzzlebook`;
  byId("title").textContent = view.title;
  byId("totals").textContent = `${view.puzzles.length} puzzles, ${view.pages} pages, seed ${view.seed}`;
  byId("sections").replaceChildren(...sectionItems(view.sections));
  [drawDownloads, drawFindings, drawChart, drawPages].forEach((draw) => draw(view));
}

async function poll() {
  const asked = book;
  try {
    const state = await (await fetch(address("/state", { revision }))).json();
    if (asked === book && state.revision !== revision) {
      revision = state.revision;
      book = state.book || null;
      show(state);
    }
  } catch {
    revision = null;
    showError("The preview has stopped. Run `puzzlebook preview` again.");
  }
  setTimeout(poll, POLL_MS);
}

byId("books").onchange = ({ target }) => {
  book = target.value;
  revision = null;
  history.replaceState(null, "", address("/", {}));
  byId("spreads").scrollTop = 0;
};
byId("guides").onchange = ({ target }) => document.body.classList.toggle("guides", target.checked);
poll();
