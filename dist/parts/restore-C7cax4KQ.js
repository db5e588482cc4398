import { t as restore } from "./restore-w7nc8Xwp.js";
export { restore };
