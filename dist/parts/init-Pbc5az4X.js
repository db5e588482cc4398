import { t as initJournal } from "./init-Co7HztK0.js";
export { initJournal };
