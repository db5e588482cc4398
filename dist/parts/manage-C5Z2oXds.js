import { n as documentsStatus, r as removeDocuments, t as addDocuments } from "./manage-BxdVhscF.js";
export { addDocuments, documentsStatus, removeDocuments };
