import { t as keepEntry } from "./keep-BRcymfGv.js";
export { keepEntry };
