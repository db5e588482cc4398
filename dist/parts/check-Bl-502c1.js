import { t as checkJournal } from "./check-DlSkhEMH.js";
export { checkJournal };
