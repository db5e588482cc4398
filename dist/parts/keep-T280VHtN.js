import { t as keepEntry } from "./keep-6Bfe4akO.js";
export { keepEntry };
