import { createRequire } from "node:module";

const required = createRequire(import.meta.url)(process.argv[2]);
const imported = await import(process.argv[2]);
const differing = Object.keys(imported).filter((name) => imported[name] !== required[name]);
console.log(JSON.stringify({ imported: Object.keys(imported), required: Object.keys(required), differing }));
