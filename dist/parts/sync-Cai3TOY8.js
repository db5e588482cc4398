import { t as syncJournal } from "./sync-D24VDfVF.js";
export { syncJournal };
