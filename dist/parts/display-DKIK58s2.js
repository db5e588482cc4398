import { i as showConnect } from "./display-DVdUxZgt.js";
export { showConnect };
