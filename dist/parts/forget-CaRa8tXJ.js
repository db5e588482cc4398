import { t as forgetEntry } from "./forget-Bsk2_CGa.js";
export { forgetEntry };
