#!/usr/bin/env node
import module from "node:module";
//#region src/cli/main.ts
module.enableCompileCache?.();
await import("./parts/program-DG3aV0Ns.js");
//#endregion
export {};
