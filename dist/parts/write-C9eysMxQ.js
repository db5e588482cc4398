import { t as writeEntry } from "./write-CPac0WE4.js";
export { writeEntry };
