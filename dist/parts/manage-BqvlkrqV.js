import { n as discardBackup, t as backupSummaries } from "./manage-Diu7ajxZ.js";
export { backupSummaries, discardBackup };
