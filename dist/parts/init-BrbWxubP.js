import { t as initJournal } from "./init-Dd0o2fIC.js";
export { initJournal };
