import { t as keepEntry } from "./keep-qbL3ImyR.js";
export { keepEntry };
