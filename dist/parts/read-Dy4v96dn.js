import { t as readTranscripts } from "./read-Co7aHk5h.js";
export { readTranscripts };
