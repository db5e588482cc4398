import { n as showMigration, t as migrate } from "./migrate-BNBMuknW.js";
export { migrate, showMigration };
