/** The decoder of encodings other than UTF-8, outside Node: the runtime's own. */
export const legacyDecoder = (): typeof TextDecoder => TextDecoder;
