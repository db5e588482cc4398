import { t as journalStatus } from "./status-0IVwRbAq.js";
export { journalStatus };
