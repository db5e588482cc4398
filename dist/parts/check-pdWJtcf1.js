import { n as keepPossibleSecrets, t as checkJournal } from "./check-CJYo6EHw.js";
export { checkJournal, keepPossibleSecrets };
