import { t as syncJournal } from "./sync-ClykuP01.js";
export { syncJournal };
