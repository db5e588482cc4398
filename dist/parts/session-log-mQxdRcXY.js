import { t as inspectLog } from "./session-log-CntpC_OH.js";
export { inspectLog };
