import { t as readTranscripts } from "./read-zI-LKJ6N.js";
export { readTranscripts };
