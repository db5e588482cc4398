import { t as writeEntry } from "./write-CTn6T75J.js";
export { writeEntry };
