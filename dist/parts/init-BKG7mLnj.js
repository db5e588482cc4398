import { t as initJournal } from "./init-D4hbL1v8.js";
export { initJournal };
