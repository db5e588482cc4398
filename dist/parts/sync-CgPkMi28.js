import { t as syncJournal } from "./sync-C-vWyV17.js";
export { syncJournal };
