import { t as forgetEntry } from "./forget-DhtHBzVg.js";
export { forgetEntry };
