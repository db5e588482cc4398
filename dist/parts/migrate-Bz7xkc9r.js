import { n as showMigration, t as migrate } from "./migrate-Dlgt45Vu.js";
export { migrate, showMigration };
