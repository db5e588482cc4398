import { n as discardBackup, t as backupSummaries } from "./manage-Db601twV.js";
export { backupSummaries, discardBackup };
