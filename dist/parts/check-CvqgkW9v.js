import { t as checkJournal } from "./check-C76fK4rX.js";
export { checkJournal };
