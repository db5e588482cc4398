import { t as initJournal } from "./init-DVZo7_G4.js";
export { initJournal };
