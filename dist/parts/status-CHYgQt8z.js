import { t as journalStatus } from "./status-BoG3fcRH.js";
export { journalStatus };
