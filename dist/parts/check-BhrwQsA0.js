import { t as checkJournal } from "./check-2sNVc0wO.js";
export { checkJournal };
