import { t as showDocuments } from "./display-RApDS8P7.js";
export { showDocuments };
