import { n as showMigration, t as migrate } from "./migrate-D-cuy_IW.js";
export { migrate, showMigration };
