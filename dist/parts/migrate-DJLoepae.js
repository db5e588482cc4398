import { n as showMigration, t as migrate } from "./migrate-Mbv83FWt.js";
export { migrate, showMigration };
