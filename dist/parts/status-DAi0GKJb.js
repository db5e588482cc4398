import { t as journalStatus } from "./status-Gc0uIrDy.js";
export { journalStatus };
