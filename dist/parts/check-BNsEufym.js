import { n as keepPossibleSecrets, t as checkJournal } from "./check-BogVkBPC.js";
export { checkJournal, keepPossibleSecrets };
