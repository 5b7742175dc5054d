#!/usr/bin/env node
require("./dist/index.cjs").runCli(process.argv.slice(2));
