// Makes a sample's SVG smaller. It is shown at a fraction of its size, so a tenth of a point is exact
// enough, and a shape that is written as steps is the same text wherever it stands, which compresses well.

/** @param {string} number */
const inTenths = (number) => Math.round(Number(number) * 10);

/** @param {number} tenths */
const written = (tenths) => String(tenths / 10).replace(/^(-?)0\./, "$1.");

/**
 * Each point is rounded before its step is found, so errors do not add up.
 * @param {string} path It has only the commands that the program writes.
 */
function asSteps(path) {
  let [here, start] = [
    [0, 0],
    [0, 0],
  ];
  return path.replace(/([A-Za-z])([^A-Za-z]*)/g, (_, /** @type {string} */ command, /** @type {string} */ rest) => {
    if (!"MLQCZ".includes(command)) throw new Error(`A sample has the path command ${command}.`);
    const numbers = (rest.match(/\S+/g) ?? []).map(inTenths);
    const steps = numbers.map((number, index) => written(number - (here[index % 2] ?? 0)));
    here = command === "Z" ? start : numbers.slice(-2);
    if (command === "M") start = here;
    return command.toLowerCase() + steps.join(" ").replaceAll(" -", "-");
  });
}

/** @param {string} svg */
export function compacted(svg) {
  return svg
    .replace(/ d="([^"]*)"/g, (_, path) => ` d="${asSteps(path)}"`)
    .replace(/ ([xy])="([-\d.]+)"/g, (_, axis, number) => ` ${axis}="${written(inTenths(number))}"`);
}
