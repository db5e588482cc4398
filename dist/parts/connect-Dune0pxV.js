import { t as connectAgent } from "./connect-BuGHA9ZM.js";
export { connectAgent };
