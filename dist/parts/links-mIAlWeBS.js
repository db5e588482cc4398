import { t as linksOf } from "./links-CcvAnpo6.js";
export { linksOf };
