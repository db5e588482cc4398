import { t as restore } from "./restore-C-ODeaBO.js";
export { restore };
