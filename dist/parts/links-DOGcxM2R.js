import { t as linksOf } from "./links-BLKPXuLm.js";
export { linksOf };
