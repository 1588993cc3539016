/** Each face of the workshop has its own address, so that reload and Back work. */
export const WORKSHOP = "/characters";

export function addressOf(face: { show: string } | { edit: string } | { make: "new" }): string {
  return `${WORKSHOP}?${new URLSearchParams(face)}`;
}
