export { backupText } from "../../../core/i18n/compiled/backup.ts";
export { gamesText } from "../../../core/i18n/compiled/games.ts";
