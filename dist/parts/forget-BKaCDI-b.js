import { t as forgetEntry } from "./forget-kUFk8sKM.js";
export { forgetEntry };
