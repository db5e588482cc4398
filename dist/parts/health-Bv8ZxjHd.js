import { t as agentStatuses } from "./health-DUQcVo0p.js";
export { agentStatuses };
