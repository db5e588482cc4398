import { t as allLinksOf } from "./links-Ch8t6VmC.js";
export { allLinksOf };
