import { t as writeEntry } from "./write-D6SOM0mh.js";
export { writeEntry };
