import type { JSX } from "preact";
import { systemOf } from "../../../core/game/notations.ts";
import type { Session } from "../../../core/game/session.ts";
import { creditOf, notationText } from "../../../features/notation/names.ts";
import { OpeningShape } from "../../../features/notation/OpeningShape.tsx";
import { SystemSelect } from "../../../features/notation/SystemSelect.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Switch } from "../../../ui/Fields.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { fragmentOf } from "../../state/navigation.ts";
import { changeSettings, settings } from "../../state/storage/settings.ts";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";
import { SettingChoice } from "./SettingsDialog.tsx";

export function chooseNotation(session: Session): void {
  openDialog((props) => <NotationDialog {...props} session={session} />);
}

function NotationDialog({ session, onClose }: DialogProps & { session: Session }): JSX.Element {
  const t = useText(notationText);
  const { notation, teachNotation } = settings.value;
  const system = systemOf(notation);
  return (
    <Dialog title={t("notation.title")} onClose={onClose}>
      <SystemSelect
        label={t("notation.pick")}
        value={system.id}
        onChange={(id) => changeSettings({ notation: id, teachNotation: id !== "standard" })}
      />
      <p class="small-print">{creditOf(t, system)}</p>
      <Switch
        label={t("notation.teach")}
        checked={teachNotation}
        onChange={(on) => changeSettings({ teachNotation: on })}
      />
      <SettingChoice name="twins" />
      <hr />
      <OpeningShape session={session} />
      <p class="small-print">{t("notation.catalogue")}</p>
      <a class="button" href={fragmentOf("notations")} onClick={onClose}>
        {t("notation.compare")}
      </a>
    </Dialog>
  );
}
