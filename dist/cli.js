#!/usr/bin/env node
import module from "node:module";
//#region src/cli/main.ts
module.enableCompileCache?.();
await import("./parts/program-ClzNbXYD.js");
//#endregion
export {};
