import { n as documentsStatus, r as removeDocuments, t as addDocuments } from "./manage-CaeB9hBV.js";
export { addDocuments, documentsStatus, removeDocuments };
