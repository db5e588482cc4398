import { t as keepEntry } from "./keep-DlsJiteo.js";
export { keepEntry };
