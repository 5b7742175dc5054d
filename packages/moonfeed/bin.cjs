#!/usr/bin/env node
require("@moonfeed/cli").runCli(process.argv.slice(2));
