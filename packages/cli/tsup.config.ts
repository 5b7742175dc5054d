import { defineConfig } from "tsup";

// Only the types. The code is built by rolldown.config.ts, since esbuild cannot split CommonJS into chunks.
export default defineConfig({
  entry: ["src/index.ts"],
  tsconfig: "../../tsconfig.json",
  format: "cjs",
  // The command may be built before the other packages' types are, and its own do not need them.
  dts: { only: true, compilerOptions: { noCheck: true } },
});
