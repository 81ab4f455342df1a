import type { JSX } from "preact";
import { LANGUAGE_NAMES, LANGUAGES } from "../../../core/i18n/compiled/languages.ts";
import { appText } from "../../../core/i18n/sections.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Segments, Select, Switch } from "../../../ui/Fields.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { forgetLinkedLanguage, linkedLanguage } from "../../state/storage/linked-language.ts";
import { CHOICES, changeSettings, settings } from "../../state/storage/settings.ts";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";
import ShortcutsDialog from "./ShortcutsDialog.tsx";

const SWITCHES = ["siege", "confirmMoves", "askTakeBack", "sound", "haptics", "stayAwake"] as const;

type ChoiceName = keyof typeof CHOICES;
type ChoiceKey = {
  [Name in ChoiceName]: `settings.${Name}.${(typeof CHOICES)[Name][number]}`;
}[ChoiceName];

export function SettingChoice({ name }: { name: ChoiceName }): JSX.Element {
  const t = useText(appText);
  return (
    <Segments
      label={t(`settings.${name}`)}
      value={settings.value[name]}
      options={CHOICES[name].map((value) => [value, t(`settings.${name}.${value}` as ChoiceKey)])}
      onChange={(value) => changeSettings({ [name]: value })}
    />
  );
}

export default function SettingsDialog({ onClose }: DialogProps): JSX.Element {
  const t = useText(appText);
  return (
    <Dialog title={t("settings.title")} onClose={onClose}>
      <Select
        label={t("settings.language")}
        value={linkedLanguage.value ?? settings.value.language}
        options={[
          ["auto", t("settings.language.auto")],
          ...LANGUAGES.map((language) => [language, LANGUAGE_NAMES[language]] as const),
        ]}
        onChange={(language) => {
          changeSettings({ language });
          forgetLinkedLanguage();
        }}
      />
      <p class="small-print">{t("settings.translation")}</p>
      {(Object.keys(CHOICES) as ChoiceName[]).map((name) => (
        <SettingChoice key={name} name={name} />
      ))}
      <hr />
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={t(`settings.${name}`)}
          checked={settings.value[name]}
          onChange={(checked) => changeSettings({ [name]: checked })}
        />
      ))}
      <hr />
      <button type="button" class="button" onClick={() => openDialog(ShortcutsDialog)}>
        {t("keys.title")}
      </button>
    </Dialog>
  );
}
