#!/usr/bin/env node
import { runCli } from "@moonfeed/cli";

await runCli(process.argv.slice(2));
