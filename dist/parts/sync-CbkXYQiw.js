import { t as syncJournal } from "./sync-lsqerx7f.js";
export { syncJournal };
