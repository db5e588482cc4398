import { t as syncJournal } from "./sync-CKSQMOU9.js";
export { syncJournal };
