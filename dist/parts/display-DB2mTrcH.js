import { i as showConnect } from "./display-DAI08bV0.js";
export { showConnect };
