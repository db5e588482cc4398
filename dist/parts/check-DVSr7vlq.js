import { t as checkJournal } from "./check-RoyP0_3I.js";
export { checkJournal };
