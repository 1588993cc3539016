export interface Refusals {
  /** What concerns a field of the form, by its name. */
  byField: Record<string, string>;
  rest: string | null;
}

/** Sorts the server's "options.rows: Too many. options.ships[2]: Too long." by the fields that a form has. */
export function sortRefusals(detail: string | null, hasField: (name: string) => boolean): Refusals {
  const byField: Record<string, string> = {};
  const rest: string[] = [];
  for (const part of detail?.split(/ (?=options(?:\.\S+)?: )/) ?? []) {
    const [, name = "", words = ""] = /^(?:options\.)?(\w+)\S*: (.*)/s.exec(part) ?? [];
    if (hasField(name)) byField[name] ??= words;
    else rest.push(part.replace(/^options(\.|: )/, ""));
  }
  return { byField, rest: rest.join(" ") || null };
}
