import backupEn from "../../../core/i18n/en/backup.ts";
import en from "../../../core/i18n/en/games.ts";
import backupKo from "../../../core/i18n/ko/backup.ts";
import ko from "../../../core/i18n/ko/games.ts";
import { section } from "../../../core/i18n/text.ts";

export const gamesText = section(en, ko);
export const backupText = section(backupEn, backupKo);
