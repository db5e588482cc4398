import { t as keepEntry } from "./keep-CBzU4zIA.js";
export { keepEntry };
