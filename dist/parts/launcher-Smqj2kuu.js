import { n as cliPaths } from "./launcher-uQyFQEPR.js";
export { cliPaths };
