#!/usr/bin/env node
// The command of the packed `pi-workbench`. It has to parse on any Node, to be able to say that one is too old.
const [major, minor] = process.versions.node.split(".").map(Number);

if (major > 22 || (major === 22 && minor >= 19)) {
  import("node:module").then((modules) => {
    modules.enableCompileCache();
    return import(new URL("../dist/cli/main.js", import.meta.url).href);
  });
} else {
  console.error(
    `pi-workbench needs Node 22.19 or newer, and this is ${process.version}. Get it from https://nodejs.org`,
  );
  process.exitCode = 1;
}
