import { n as previewForget, r as vanishedOn, t as forgetEntry } from "./forget-RkayiJTl.js";
export { forgetEntry, previewForget, vanishedOn };
