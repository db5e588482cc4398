import { t as syncJournal } from "./sync-CH5wbZkG.js";
export { syncJournal };
