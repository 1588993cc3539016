/**
 * `JSON.stringify` for a view, which is half of a referee's work. A view lists much the same things turn after turn, so an
 * item that its game has frozen is written only once.
 */
const written = new WeakMap<object, string>();

function itemJson(item: unknown): string {
  if (typeof item !== "object" || item === null) return JSON.stringify(item);
  const known = written.get(item);
  if (known !== undefined) return known;
  const json = fieldJson(item);
  if (Object.isFrozen(item)) written.set(item, json);
  return json;
}

function fieldJson(value: unknown): string {
  return Array.isArray(value) && typeof value[0] === "object"
    ? `[${value.map(itemJson).join()}]`
    : JSON.stringify(value);
}

export function viewJson(view: unknown): string {
  const fields = Object.entries(view as object).filter(([, value]) => value !== undefined);
  return `{${fields.map(([name, value]) => `"${name}":${fieldJson(value)}`).join()}}`;
}
