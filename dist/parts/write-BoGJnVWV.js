import { t as writeEntry } from "./write-COVzVdaP.js";
export { writeEntry };
