import { Lt as backupOffer } from "./query-CdnRrcXU.js";
export { backupOffer };
