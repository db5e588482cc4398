import { t as writeEntry } from "./write-DSRMAwSR.js";
export { writeEntry };
