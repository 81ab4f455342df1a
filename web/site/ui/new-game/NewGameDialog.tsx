import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import { Session } from "../../../core/game/session.ts";
import type { Color } from "../../../core/game/types.ts";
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
import { type Choices, lastChoices, MINUTE, rememberChoices, SECOND } from "./choices.ts";
import { OpponentFields, seatComputer } from "./OpponentFields.tsx";
import { RulesFields } from "./RulesFields.tsx";
import { TableNote } from "./TableNote.tsx";

/** It opens with the choices last made, but `alone` decides the opponent if it is given. */
export function newGame(alone?: boolean): void {
  openDialog((props) => <NewGameDialog {...props} alone={alone} />);
}

function NewGameDialog({ alone, onClose }: DialogProps & { alone?: boolean }): JSX.Element {
  const t = useText(playText);
  const computerWords = useText(computerText);
  const words = useWords();
  const opening = useMemo(() => {
    const last = lastChoices(currentMatch.peek());
    return { ...last, opponent: { ...last.opponent, alone: alone ?? last.opponent.alone } };
  }, [alone]);
  const choices = useSignal<Choices>(opening);
  const choose = (changes: Partial<Choices>): void => {
    choices.value = { ...choices.peek(), ...changes };
  };
  const { opponent, rules, names, timed } = choices.value;

  const numberField = (name: "minutes" | "increment") => ({
    name,
    defaultValue: String(choices.value[name]),
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
      if (currentTarget.validity.valid) choose({ [name]: currentTarget.valueAsNumber });
    },
  });

  const start = (): void => {
    const chosen = choices.peek();
    const computer = seatComputer(chosen.opponent);
    const control = { initial: chosen.minutes * MINUTE, increment: chosen.increment * SECOND };
    rememberChoices(chosen);
    startMatch(
      Match.start(Session.start(chosen.rules), {
        names: computer
          ? { [computer.color]: computerWords("computer.name", computer) }
          : chosen.names,
        timeControl: chosen.timed ? control : undefined,
        computer,
        near: nearColor(chosen.names),
      }),
    );
    onClose();
    go("#/");
  };

  return (
    <Dialog title={t("new.title")} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          start();
        }}
      >
        <OpponentFields choice={opponent} onChange={(chosen) => choose({ opponent: chosen })} />
        <hr />
        <RulesFields rules={rules} onChange={(chosen) => choose({ rules: chosen })} />
        {!opponent.alone && (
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
                    defaultValue={names[color]}
                    onInput={({ currentTarget }) =>
                      choose({ names: { ...choices.peek().names, [color]: currentTarget.value } })
                    }
                  />
                </label>
              ))}
            </div>
            <SettingChoice name="layout" />
          </>
        )}
        <Switch label={t("new.clock")} checked={timed} onChange={(on) => choose({ timed: on })} />
        {timed && (
          <div class="field-pair">
            <label>
              {t("new.minutes")}
              <input
                type="number"
                required
                min={0.1}
                max={600}
                step="any"
                {...numberField("minutes")}
              />
            </label>
            <label>
              {t("new.increment")}
              <input type="number" required min={0} max={600} {...numberField("increment")} />
            </label>
          </div>
        )}
        <footer>
          <TableNote />
          <button type="submit" class="button primary">
            {t("new.start")}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}

/** Whoever sits at the near edge stays there, whichever colour they now take. */
function nearColor(names: Record<Color, string>): Color {
  const match = currentMatch.peek();
  const seated = match?.session.playerName(match.near);
  return COLORS.find((color) => seated && names[color].trim() === seated) ?? "white";
}
