import { n as cliPaths } from "./launcher-D51wVrt3.js";
export { cliPaths };
