/** The decoder of encodings other than UTF-8, outside Node: the runtime's own. */
export const legacyDecoder = (): typeof TextDecoder => TextDecoder;

/** Whether bytes are well-formed UTF-8. */
export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
