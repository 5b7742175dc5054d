// V8 compiles a module's `const` into the code that uses it. A `var` or a `function` may change, so it loads and checks
// those at every use. esbuild writes each top-level `const` as `var`. This makes both kinds `const`.
import { transformSync } from "esbuild";
import ts from "typescript";

/** One bundled ES module, with constant bindings. */
export function withConstantBindings(code: string): string {
  const file = ts.createSourceFile("module.js", code, ts.ScriptTarget.Latest);
  // Functions were hoisted, and so go first.
  let functions = "";
  let rest = "";
  for (const statement of file.statements) {
    if (ts.isFunctionDeclaration(statement))
      functions += `const ${statement.name?.text} = ${asExpression(statement, file)};\n`;
    else if (
      ts.isVariableStatement(statement) &&
      statement.declarationList.declarations.every((each) => each.initializer)
    ) {
      rest += statement.getFullText(file).replace(/^var /m, "const ");
    } else rest += statement.getFullText(file);
  }
  // A top-level `let` with a first value would be changed too. That must fail the build, not the program.
  transformSync(functions + rest, { logOverride: { "assign-to-constant": "error" } });
  return functions + rest;
}

/** An arrow function where it can be one, since those minify best. */
function asExpression(declaration: ts.FunctionDeclaration, file: ts.SourceFile): string {
  const text = declaration.getText(file);
  const body = declaration.body?.getText(file) ?? "";
  if (declaration.asteriskToken || /\b(?:this|arguments)\b/.test(body)) return text;
  return `${text.slice(0, -body.length).replace(/function \w+/, "")}=> ${body}`;
}
