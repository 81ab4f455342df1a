import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { COLORS } from "../../../core/game/lookup.ts";
import { presets, Session } from "../../../core/game/session.ts";
import { playText } from "../../../core/i18n/sections.ts";
import { computerText } from "../../../features/opponent/text.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Switch } from "../../../ui/Fields.tsx";
import { useText, useWords } from "../../../ui/surroundings.ts";
import { currentMatch, startMatch } from "../../state/match/current.ts";
import { Match } from "../../state/match/match.ts";
import { go } from "../../state/navigation.ts";
import { type DialogProps, openDialog } from "../overlays.tsx";
import { SettingChoice } from "../SettingsDialog.tsx";
import { choiceLike, OpponentFields, seatComputer } from "./OpponentFields.tsx";
import { RulesFields } from "./RulesFields.tsx";

const MINUTE = 60_000;
const SECOND = 1000;

/** It opens with the choices of the game on the table, or against the computer if `alone`. */
export function newGame(alone = false): void {
  openDialog((props) => <NewGameDialog {...props} alone={alone} />);
}

function NewGameDialog({ alone, onClose }: DialogProps & { alone: boolean }): JSX.Element {
  const t = useText(playText);
  const computerWords = useText(computerText);
  const words = useWords();
  const before = currentMatch.peek();
  const control = before?.clock?.save();
  const rules = useSignal(before?.live.peek().rules ?? presets().classic);
  const timed = useSignal(!!control);
  const opponent = useSignal(choiceLike(before?.computer, alone));

  const start = (form: HTMLFormElement): void => {
    const data = new FormData(form);
    const computer = seatComputer(opponent.peek());
    const names = computer
      ? { [computer.color]: computerWords("computer.name", computer) }
      : { white: String(data.get("white")), black: String(data.get("black")) };
    const initial = Number(data.get("minutes")) * MINUTE;
    const increment = Number(data.get("increment")) * SECOND;
    const timeControl = timed.peek() ? { initial, increment } : undefined;
    startMatch(Match.start(Session.start(rules.peek()), { names, timeControl, computer }));
    onClose();
    go("#/");
  };

  return (
    <Dialog title={t("new.title")} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          start(event.currentTarget);
        }}
      >
        <OpponentFields
          choice={opponent.value}
          onChange={(chosen) => {
            opponent.value = chosen;
          }}
        />
        <hr />
        <RulesFields
          rules={rules.value}
          onChange={(chosen) => {
            rules.value = chosen;
          }}
        />
        {!opponent.value.alone && (
          <>
            <div class="field-pair">
              {COLORS.map((color) => (
                <label key={color}>
                  {t("new.name", { color: words.color(color) })}
                  <input
                    name={color}
                    maxLength={40}
                    autoComplete="off"
                    placeholder={words.color(color)}
                    defaultValue={before?.computer ? "" : before?.session.playerName(color)}
                  />
                </label>
              ))}
            </div>
            <SettingChoice name="layout" />
          </>
        )}
        <Switch
          label={t("new.clock")}
          checked={timed.value}
          onChange={(on) => {
            timed.value = on;
          }}
        />
        {timed.value && (
          <div class="field-pair">
            <label>
              {t("new.minutes")}
              <input
                name="minutes"
                type="number"
                required
                min={0.1}
                max={600}
                step="any"
                defaultValue={String(control ? control.initial / MINUTE : 10)}
              />
            </label>
            <label>
              {t("new.increment")}
              <input
                name="increment"
                type="number"
                required
                min={0}
                max={600}
                defaultValue={String(control ? control.increment / SECOND : 5)}
              />
            </label>
          </div>
        )}
        <footer>
          <p class="small-print">{before?.begun && t("new.keeps")}</p>
          <button type="submit" class="button primary">
            {t("new.start")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
