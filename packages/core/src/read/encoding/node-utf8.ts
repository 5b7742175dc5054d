/** Whether bytes are well-formed UTF-8. Node's own test is ten times as fast as decoding them. */
export const { isUtf8 } = process.getBuiltinModule("node:buffer");
