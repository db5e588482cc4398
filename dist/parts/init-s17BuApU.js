import { t as initJournal } from "./init-D2YdVfRR.js";
export { initJournal };
