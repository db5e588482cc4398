import { t as agentStatuses } from "./health-D-k880P5.js";
export { agentStatuses };
