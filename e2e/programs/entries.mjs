// Loads each entry both ways, and lists the exports that are not the same value as in an earlier entry.
import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const first = new Map();
const [loaded, copies] = [[], []];
for (const entry of process.argv.slice(2)) {
  for (const [name, value] of [require(entry), await import(entry)].flatMap(Object.entries)) {
    // A lean entry has functions of its own under the usual names.
    const key = entry.endsWith("/lean") && name.startsWith("parse") ? `lean ${name}` : name;
    if (!first.has(key)) first.set(key, value);
    if (first.get(key) !== value) copies.push(`${entry}: ${name}`);
  }
  loaded.push(entry);
}
console.log(JSON.stringify({ loaded, copies }));
