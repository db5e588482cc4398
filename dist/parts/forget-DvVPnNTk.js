import { n as previewForget, r as vanishedOn, t as forgetEntry } from "./forget-ZfrjKqSU.js";
export { forgetEntry, previewForget, vanishedOn };
