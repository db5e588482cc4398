import { t as checkJournal } from "./check-DOJCdpgD.js";
export { checkJournal };
