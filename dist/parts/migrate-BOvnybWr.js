import { n as showMigration, t as migrate } from "./migrate-Dq7IhRKh.js";
export { migrate, showMigration };
