#!/usr/bin/env node
import module from "node:module";
//#region src/cli/main.ts
module.enableCompileCache?.();
await import("./parts/program-e9RxLn0h.js");
//#endregion
export {};
