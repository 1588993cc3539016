/** What the core uses of @exodus/bytes. That package's own types would bring in all of Node's. See core/tsconfig.json. */
export function getBOMEncoding(bytes: Uint8Array): string | null;

export class TextDecoder {
  constructor(label: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}
