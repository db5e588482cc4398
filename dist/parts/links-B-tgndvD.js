import { t as allLinksOf } from "./links-B-W9yW0F.js";
export { allLinksOf };
