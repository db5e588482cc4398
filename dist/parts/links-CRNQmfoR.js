import { t as linksOf } from "./links-Dpzezms0.js";
export { linksOf };
