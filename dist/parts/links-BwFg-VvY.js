import { t as linksOf } from "./links-HoeUB8jV.js";
export { linksOf };
