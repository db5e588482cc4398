import { n as showMigration, t as migrate } from "./migrate-DRlOXiqa.js";
export { migrate, showMigration };
