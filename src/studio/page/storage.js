// What lasts through a reload. A browser may refuse to store anything, and then nothing lasts.

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @returns {unknown}
 */
export function load(where, name) {
  try {
    return JSON.parse(window[where].getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} where
 * @param {string} name
 * @param {unknown} value
 */
export function store(where, name, value) {
  try {
    if (value === null) window[where].removeItem(name);
    else window[where].setItem(name, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}

/** @param {"localStorage" | "sessionStorage"} where */
export function storedNames(where) {
  try {
    return Object.keys(window[where]);
  } catch {
    return [];
  }
}
