import { t as connectAgent } from "./connect-CGP0Cpr8.js";
export { connectAgent };
