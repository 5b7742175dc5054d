import type { Options } from "tsup";
import shared from "../../tsup.config.ts";

export default {
  ...(shared as Options),
  // It stays an import, so that the conditions in the manifest pick one for the runtime.
  external: ["#transport"],
  dts: {
    entry: ["src/index.ts", "src/internal.ts"],
    compilerOptions: { noCheck: true, paths: { "#transport": ["./src/web-transport.ts"] } },
  },
} satisfies Options;
