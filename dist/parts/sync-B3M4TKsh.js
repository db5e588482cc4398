import { t as syncJournal } from "./sync-CmnYjyIH.js";
export { syncJournal };
