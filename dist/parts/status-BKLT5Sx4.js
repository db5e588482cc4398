import { t as journalStatus } from "./status-8aHnSOBm.js";
export { journalStatus };
