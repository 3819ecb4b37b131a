// Writing orders as a player would type them. The server reads and judges every one.

const quoted = (text) =>
  /^[^\s"“”=]+$/.test(text) ? text : `"${String(text).replaceAll('"', '""')}"`;

/** `options` maps each key to a value or a list of them. Blank ones are left out. */
export function order(verb, names = [], options = {}) {
  const given = (value) => value !== "" && value != null;
  const pairs = Object.entries(options).flatMap(([key, values]) =>
    [values]
      .flat()
      .filter(given)
      .map((value) => `${key}=${quoted(value)}`),
  );
  return [verb, ...names.filter(given).map(quoted), ...pairs].join(" ");
}
