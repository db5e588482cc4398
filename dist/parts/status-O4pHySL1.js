import { t as journalStatus } from "./status-BFkGmk3Z.js";
export { journalStatus };
