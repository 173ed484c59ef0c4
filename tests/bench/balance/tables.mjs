// Sums, shares and Markdown tables, for every sweep.

export const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
export const mean = (numbers) => sum(numbers) / Math.max(1, numbers.length);
export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
export const share = (items, test) => items.filter(test).length / Math.max(1, items.length);
export const percent = (part) => `${Math.round(100 * part)}%`;
export const outOf = (items, test) => `${items.filter(test).length} of ${items.length}`;
export const within = (value, least, greatest) => value >= least && value <= greatest;

export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function table(...names) {
  console.log();
  row(...names);
  console.log(`|${"---|".repeat(names.length)}`);
}

/**
 * The names that were asked for, or all that are known if none were.
 * @param {string} kind
 * @param {string[]} asked
 * @param {string[]} known
 */
export function chosen(kind, asked, known) {
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no ${kind} "${unknown}". Choose from ${known.join(", ")}.`);
  return asked.length ? asked : known;
}
