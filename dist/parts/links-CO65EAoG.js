import { t as linksOf } from "./links-CMv5kxSl.js";
export { linksOf };
