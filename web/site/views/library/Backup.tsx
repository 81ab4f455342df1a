import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Locale, translator } from "../../../core/i18n/text.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { install, isInstalled } from "../../state/offline/install.ts";
import { type Restored, restoreBackup, writeBackup } from "../../state/storage/backup.ts";
import { isPersistent } from "../../state/storage/persistence.ts";
import { toast } from "../../state/toasts.ts";
import { download } from "../../ui/download.ts";
import { reportStorage } from "./faults.ts";
import { gamesText } from "./text.ts";

function sayRestored({ games, reviews }: Restored, locale: Locale): string {
  const t = translator(gamesText, locale);
  const parts = [
    t("backup.restored", { ...games }),
    games.advanced > 0 && t("backup.advanced", { count: games.advanced }),
    reviews.added > 0 && t("backup.reviews", { count: reviews.added }),
  ];
  return parts.filter(Boolean).join(" ");
}

export function BackupButtons(): JSX.Element {
  const t = useText(gamesText);
  const picker = useRef<HTMLInputElement>(null);
  const save = async (): Promise<void> => {
    const name = `hive-${new Date().toISOString().slice(0, 10)}.json`;
    download(name, await writeBackup(), "application/json");
  };
  const restore = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    const result = await restoreBackup(file);
    toast({
      say: (locale) =>
        typeof result === "string"
          ? translator(gamesText, locale)(`backup.${result}`, { name: file.name })
          : sayRestored(result, locale),
    });
  };
  return (
    <div class="button-row">
      <button type="button" class="button" onClick={() => save().catch(reportStorage)}>
        <Icon name="download" />
        {t("backup.export")}
      </button>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        <Icon name="share" />
        {t("backup.import")}
      </button>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={(event) => restore(event.currentTarget).catch(reportStorage)}
      />
    </div>
  );
}

/** Says so while the browser has not agreed to keep what is stored. */
export function EvictionNotice(): JSX.Element | null {
  const t = useText(gamesText);
  const atRisk = useSignal(false);
  useEffect(() => {
    isPersistent().then((persistent) => {
      atRisk.value = !persistent;
    });
  }, [install.value]);
  if (!atRisk.value) return null;
  return (
    <aside class="eviction">
      <p>{t(isInstalled() ? "keep.installed" : "keep.atRisk")}</p>
      {install.value && (
        <button type="button" class="button" onClick={install.value}>
          {t("keep.install")}
        </button>
      )}
    </aside>
  );
}
