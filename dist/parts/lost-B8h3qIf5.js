import { Lt as backupOffer } from "./query-TnQdgv87.js";
export { backupOffer };
