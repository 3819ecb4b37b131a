/** @type {(number: number, one: string, many?: string) => string} */
export const counted = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** @type {(words: string[], type?: "conjunction" | "disjunction") => string} */
export const listed = (words, type) => new Intl.ListFormat("en", { type }).format(words);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A weapon or a kind of terrain, as a label. @param {string} name */
export const labelOf = (name) =>
  /^.mg$/.test(name) ? name.toUpperCase() : capitalised(name.replaceAll("-", " "));

/** Never 0% or 100% for what is only nearly so. @param {number} chance */
export function percent(chance, places = 0) {
  const [value, step] = [100 * chance, 10 ** -places];
  if (value > 0 && value < step) return `<${step.toFixed(places)}%`;
  if (value < 100 && value > 100 - step) return `>${(100 - step).toFixed(places)}%`;
  return `${value.toFixed(places)}%`;
}

/** The class that gives a side its colour. @type {(sides: string[], side: string) => string} */
export const tint = (sides, side) => `tint-${sides.indexOf(side) % 4}`;

/** A moment that the server gives in UTC, by the reader's own clock. @param {string} utc */
export const when = (utc) =>
  new Date(`${utc.replace(" ", "T")}Z`).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
