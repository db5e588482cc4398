import { t as inspectLog } from "./session-log-pEi98niH.js";
export { inspectLog };
