import { batch, useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { COLORS } from "../../../core/game/lookup.ts";
import type { Color, Ending } from "../../../core/game/types.ts";
import { playText } from "../../../core/i18n/sections.ts";
import type { Phrase } from "../../../core/i18n/text.ts";
import { IconButton } from "../../../ui/Icon.tsx";
import { Prompt } from "../../../ui/Messages.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { startMatch } from "../../state/match/current.ts";
import { answererOf, type Match, type Request } from "../../state/match/match.ts";
import { namePlayer, sayStanding } from "../../state/match/players.ts";
import { reviewSavedGame } from "../../state/review/entry.ts";
import type { ResultExtras } from "./result-extras.ts";

interface MatchPromptsProps {
  match: Match;
  /** The player who reads them; both when absent. */
  seat?: Color;
  extras?: ResultExtras;
}

/** The one card that a match has for its players at a time, if any. */
export function MatchPrompts({ match, seat, extras }: MatchPromptsProps): JSX.Element | null {
  const t = useText(playText);
  const live = match.live.value;
  const request = match.request.value;
  if (request) return <RequestPrompt match={match} seat={seat} request={request} />;
  const unclaimed = match.unclaimed.value;
  if (unclaimed) return <WhoPrompt match={match} kind={unclaimed} />;
  if (match.lookingBack.value) {
    return (
      <Prompt
        class="past"
        text={t("past.title", { ply: match.session.view.value.ply, plies: live.ply })}
      >
        <button type="button" class="button primary" onClick={() => match.returnToGame()}>
          {t("past.return")}
        </button>
      </Prompt>
    );
  }
  if (live.ending) return <EndingPrompt match={match} ending={live.ending} extras={extras} />;
  if (!match.clock?.paused) return null;
  return (
    <Prompt text={t("clock.paused")}>
      <button type="button" class="button primary" onClick={() => match.setPaused(false)}>
        {t("clock.resume")}
      </button>
    </Prompt>
  );
}

export function playersOf(match: Match): (color: Color) => Phrase {
  return (color) =>
    namePlayer(color, match.session.playerName(color), match.computer, match.byLink.value);
}

/** For the button that has the focus while a question is open. */
export function useSafeAnswer(match: Match): RefObject<HTMLButtonElement | null> {
  const request = match.request.value ?? match.unclaimed.value;
  const refuse = useRef<HTMLButtonElement>(null);
  // At once: a frame later, it could take the focus back from the answer being pressed.
  useLayoutEffect(() => {
    const before = document.activeElement;
    refuse.current?.focus();
    return () => {
      // The button that asked may have nothing left to do, and then the focus goes to the board.
      if (before instanceof HTMLElement && !match.live.peek().ending) before.focus();
    };
  }, [request]);
  return refuse;
}

/** Side by side, the players share their buttons. To name who resigns is to confirm it. */
function WhoPrompt({ match, kind }: { match: Match; kind: "draw" | "resign" }): JSX.Element {
  const t = useText(playText);
  const words = useWords();
  const name = playersOf(match);
  const locale = useLocale();
  const cancel = useSafeAnswer(match);
  const claim = (color: Color): void =>
    batch(() => {
      match.ask(kind, color);
      if (kind === "resign") match.answer(true);
    });
  return (
    <Prompt class="who" text={t(`request.who.${kind}`)}>
      {COLORS.map((color) => (
        <button
          key={color}
          type="button"
          class="button"
          data-color={color}
          disabled={!match.canAsk(kind, color)}
          onClick={() => claim(color)}
        >
          <span class="seat-marker" />
          <bdi>{name(color)(locale)}</bdi>
        </button>
      ))}
      <button type="button" class="button" ref={cancel} onClick={() => match.answer(false)}>
        {words.t("action.cancel")}
      </button>
    </Prompt>
  );
}

function RequestPrompt(props: MatchPromptsProps & { request: Request }): JSX.Element | null {
  const { match, seat, request } = props;
  const t = useText(playText);
  const words = useWords();
  const name = playersOf(match);
  const refuse = useSafeAnswer(match);

  const answerer = answererOf(request);
  const confirming = answerer === request.by;
  if ((seat && seat !== answerer) || answerer === match.computer?.color) {
    if (request.kind === "resign") return null;
    return (
      <Prompt text={t("request.waiting", { player: name(answerer) })}>
        <button type="button" class="button" onClick={() => match.answer(false)}>
          {words.t("action.cancel")}
        </button>
      </Prompt>
    );
  }
  const question = (): string => {
    const { kind, by } = request;
    const player = name(by);
    if (kind === "resign" && match.human) return t("request.resignAlone");
    if (kind !== "takeBack") return t(`request.${kind}`, { player });
    if (match.declared) return t(`request.takeBack.${match.declared}`, { player });
    const count = match.takeBackLength(by);
    return count > 1
      ? t("request.takeBack.several", { player, count })
      : t("request.takeBack", { player });
  };
  return (
    <Prompt text={question()}>
      <button type="button" class="button" ref={refuse} onClick={() => match.answer(false)}>
        {confirming ? words.t("action.cancel") : t("request.decline")}
      </button>
      <button type="button" class="button primary" onClick={() => match.answer(true)}>
        {t(
          request.kind === "resign" || request.kind === "redo"
            ? `play.${request.kind}`
            : "request.accept",
        )}
      </button>
    </Prompt>
  );
}

function EndingPrompt(props: MatchPromptsProps & { ending: Ending }): JSX.Element {
  const { match, ending, extras } = props;
  const style = (name: ResultExtras["lead"]): string =>
    `button ${name} ${name === (extras?.lead ?? "rematch") ? "primary" : ""}`;
  const onRematch = extras?.rematch ?? (() => startMatch(match.rematch()));
  const t = useText(playText);
  const words = useWords();
  const name = playersOf(match);
  const locale = useLocale();
  const closed = useSignal(false);
  const close = (): void => {
    closed.value = true;
  };
  const rematch = (
    <button type="button" class={style("rematch")} onClick={onRematch}>
      {t(match.finished ? "play.rematch" : "series.next")}
    </button>
  );
  if (closed.value) return rematch;
  const { winner, how } = ending;
  const won =
    winner && t(winner === match.human ? "result.youWin" : "result.win", { player: name(winner) });
  const reason = how === "surround" && !winner ? "both" : how;
  const details = [reason !== "unknown" && t(`result.${reason}`), extras?.detail];
  const { series } = match.terms;
  if (series) details.push(sayStanding(series, ending, name, locale));
  return (
    <Prompt
      class="ending"
      onEscape={close}
      text={won ?? t("result.draw")}
      detail={details.filter(Boolean).join("\n")}
    >
      {extras?.next}
      {rematch}
      <button
        type="button"
        class={style("review")}
        onClick={() => reviewSavedGame(match.save(), { coaching: true })}
      >
        {t("result.review")}
      </button>
      <IconButton icon="close" label={words.t("action.close")} onClick={close} />
    </Prompt>
  );
}
