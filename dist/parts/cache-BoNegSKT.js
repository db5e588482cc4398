import { t as DocumentCache } from "./cache-BAbb5Rkk.js";
export { DocumentCache };
