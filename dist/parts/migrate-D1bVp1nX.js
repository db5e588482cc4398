import { n as showMigration, t as migrate } from "./migrate-CyR0ujUO.js";
export { migrate, showMigration };
