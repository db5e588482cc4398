import { t as showDocuments } from "./display-krYfx_Yl.js";
export { showDocuments };
