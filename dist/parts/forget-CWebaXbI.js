import { t as forgetEntry } from "./forget-BLesz0eP.js";
export { forgetEntry };
