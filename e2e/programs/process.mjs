// The probe in Node, Bun and Deno.
import dns from "node:dns";
import process from "node:process";
import { probe } from "./probe.mjs";

// Stands in for DNS: every name leads to loopback, and no resolver is asked.
dns.lookup = (_name, options, callback) =>
  options.all ? callback(null, [{ address: "127.0.0.1", family: 4 }]) : callback(null, "127.0.0.1", 4);

await probe(process.argv[2]);
