import { legacyDecoder } from "#encodings";

/** The `TextDecoder` class that reads an encoding as the Encoding Standard says, on every runtime. */
export function decoderClassFor(label: string): typeof TextDecoder {
  return /^utf-?8$/i.test(label) ? TextDecoder : legacyDecoder();
}

/** As `new TextDecoder`, but right on Node too. */
export function newTextDecoder(
  label = "utf-8",
  options?: { fatal?: boolean; ignoreBOM?: boolean },
): InstanceType<typeof TextDecoder> {
  return new (decoderClassFor(label))(label, options);
}
