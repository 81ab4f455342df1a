import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { backupText } from "../../../core/i18n/compiled/backup.ts";
import { gamesText } from "../../../core/i18n/compiled/games.ts";
import { useText } from "../../../ui/surroundings.ts";
import { Tool } from "../../../ui/Tool.tsx";
import { exportAll, importFiles, running } from "../../state/backup/transfer.ts";
import { install, isInstalled } from "../../state/offline/install.ts";
import { isPersistent } from "../../state/storage/persistence.ts";
import { download } from "../../ui/controls/download.ts";
import { reportStorage } from "./faults.ts";

async function saveAll(): Promise<void> {
  const file = await exportAll();
  if (file) download(`hive-${new Date().toISOString().slice(0, 10)}.zip`, file);
}

export function BackupTools(): JSX.Element {
  const t = useText(backupText);
  const busy = !!running.value;
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const files = [...(input.files ?? [])];
    input.value = "";
    importFiles(files).catch(reportStorage);
  };
  return (
    <>
      <Tool
        icon="plus"
        label={t("backup.import")}
        disabled={busy}
        onClick={() => picker.current?.click()}
      />
      <Tool
        icon="download"
        label={t("backup.export")}
        disabled={busy}
        onClick={() => saveAll().catch(reportStorage)}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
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
    <div class="eviction">
      <details>
        <summary>{t("keep.title")}</summary>
        {t(isInstalled() ? "keep.installed" : "keep.atRisk")}
      </details>
      {install.value && (
        <button type="button" class="button" onClick={install.value}>
          {t("keep.install")}
        </button>
      )}
    </div>
  );
}
