// V8 compiles a module's `const` into the code that uses it. A `var` or a `function` may change, so it loads and checks
// those at every use. esbuild writes each top-level `const` as `var`. This makes both kinds `const`.
import { transformSync } from "esbuild";

/** A top-level function as esbuild prints it, with every line inside it indented. */
const FUNCTION = /^(?:async )?function\*? (\w+)\(.*\{\n(?:(?: .*)?\n)*?\}$/gm;

/** One bundled ES module, with constant bindings. */
export function withConstantBindings(code: string): string {
  // Functions were hoisted, and so go first.
  let functions = "";
  const rest = code.replace(/^var (?=(?:\w+|\{.*\}) = )/gm, "const ").replace(FUNCTION, (declaration, name: string) => {
    functions += `const ${name} = ${declaration.replace(` ${name}(`, " (")};\n`;
    return "";
  });
  // A top-level `let` with a first value would be changed too. That must fail the build, not the program.
  transformSync(functions + rest, { logOverride: { "assign-to-constant": "error" } });
  return functions + rest;
}
