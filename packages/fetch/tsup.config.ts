import { defineConfig } from "tsup";

// `#transport` stays an import, so that the conditions in the manifest pick one for the runtime.
export default defineConfig({
  entry: ["src/index.ts", "src/node-transport.ts", "src/lookup-transport.ts", "src/web-transport.ts"],
  external: ["#transport"],
  dts: {
    entry: "src/index.ts",
    compilerOptions: { noCheck: true, paths: { "#transport": ["./src/web-transport.ts"] } },
  },
  tsconfig: "../../tsconfig.base.json",
  format: "esm",
  target: "es2023",
  removeNodeProtocol: false,
  clean: true,
});
