import { t as DocumentCache } from "./cache-C1mwPtia.js";
export { DocumentCache };
