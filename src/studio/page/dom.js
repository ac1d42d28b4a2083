// Making and finding elements. Text only ever goes in as text, never as markup.

/** @typedef {Node | string | null | false | undefined} Child */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}.`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...present(children));
  return made;
}

/** @param {Child[]} children */
function present(children) {
  return children.filter((child) => child instanceof Node || typeof child === "string");
}

/**
 * Has a control act once for each use of it: not again for the second half of a double click, for a key
 * that is held down, or while the promise that `press` gave is pending.
 * @param {HTMLElement} control
 * @param {() => unknown} press
 */
export function onPress(control, press) {
  let isBusy = false;
  control.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  control.addEventListener("click", async (event) => {
    event.preventDefault();
    if (isBusy || event.detail > 1 || control.getAttribute("aria-disabled") === "true") return;
    isBusy = true;
    try {
      await press();
    } finally {
      isBusy = false;
    }
  });
}

/**
 * @param {Record<string, string>} attributes
 * @param {() => unknown} press
 * @param {Child[]} children
 */
export function button(attributes, press, ...children) {
  const made = element("button", { type: "button", ...attributes }, ...children);
  onPress(made, press);
  return made;
}

/**
 * A small button that shows only a sign.
 * @param {string} sign
 * @param {string} label
 * @param {() => unknown} press
 */
export function signButton(sign, label, press) {
  return button({ class: "sign", "aria-label": label, title: label }, press, sign);
}

/**
 * Unlike `disabled`, this leaves a button its focus.
 * @param {HTMLElement} control
 * @param {boolean} isAvailable
 */
export function setAvailable(control, isAvailable) {
  control.setAttribute("aria-disabled", String(!isAvailable));
}

/**
 * Replaces what is in `parent`. The focus passes to the new element that has the same `data-focus`,
 * or else to the one in the same place.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function refill(parent, ...children) {
  const stops = () =>
    [...parent.querySelectorAll("a[href], button, input, select")].filter((stop) => stop instanceof HTMLElement);
  const focused = document.activeElement;
  const place = stops().findIndex((stop) => stop === focused);
  parent.replaceChildren(...present(children));
  if (place < 0 || !(focused instanceof HTMLElement)) return;
  const name = focused.dataset.focus;
  const heir = stops().find((stop) => name && stop.dataset.focus === name) ?? stops()[place] ?? stops().at(-1);
  if (!heir) parent.tabIndex = -1;
  (heir ?? parent).focus({ preventScroll: true });
}

/**
 * Fills `parent` with the elements of `parts`. The one with the focus is not moved, so typing in it goes on.
 * @param {HTMLElement} parent
 * @param {{ element: HTMLElement }[]} parts
 */
export function rearrange(parent, parts) {
  const [old, children] = [[...parent.children], parts.map((part) => part.element)];
  if (old.length === children.length && old.every((child, place) => child === children[place])) return;
  const focused = children.find((child) => old.includes(child) && child.contains(document.activeElement));
  if (!focused) return refill(parent, ...children);
  for (const child of old) if (child !== focused) child.remove();
  focused.before(...children.slice(0, children.indexOf(focused)));
  focused.after(...children.slice(children.indexOf(focused) + 1));
}

/** @type {WeakMap<HTMLElement, string>} */
const drawnFrom = new WeakMap();

/**
 * Refills `parent`, unless it was last filled from the same data.
 * @param {HTMLElement} parent
 * @param {unknown} data
 * @param {() => Child[]} draw
 */
export function redraw(parent, data, draw) {
  const written = JSON.stringify(data);
  if (drawnFrom.get(parent) === written) return;
  drawnFrom.set(parent, written);
  refill(parent, ...draw());
}

/**
 * Whether a key that is pressed there is part of typing or choosing.
 * @param {EventTarget | null} target
 */
export function takesKeys(target) {
  const isTyped = target instanceof HTMLInputElement && !["checkbox", "radio", "color", "file"].includes(target.type);
  return isTyped || target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}

/**
 * Puts new text in a box. If all of the old was selected, as it is after Tab, so is the new.
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 * @param {string} text
 */
export function setText(box, text) {
  if (box.value === text) return;
  const isAllSelected =
    box === document.activeElement && box.selectionStart === 0 && box.selectionEnd === box.value.length;
  box.value = text;
  if (isAllSelected) box.select();
}

let lastId = 0;

export function freshId() {
  lastId += 1;
  return `control-${lastId}`;
}
