/** An object's JSON up to the value of one more field. The caller adds that, and the closing brace. */
export function upToField(object: object, name: string): string {
  return `${JSON.stringify(object).slice(0, -1)},"${name}":`;
}
