import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { opponent } from "../../../core/game/lookup.ts";
import { appText, playText } from "../../../core/i18n/sections.ts";
import { useNotationAid } from "../../../features/notation/aid.tsx";
import { useSiegeAid } from "../../../features/siege/aid.tsx";
import { useAids } from "../../../ui/aids.tsx";
import { Explorer } from "../../../ui/Explorer.tsx";
import { IconButton } from "../../../ui/Icon.tsx";
import { MoveList } from "../../../ui/MoveList.tsx";
import { Stepper, stepByKey } from "../../../ui/Stepper.tsx";
import { useLocale, useText, useWords } from "../../../ui/surroundings.ts";
import { Table } from "../../../ui/Table.tsx";
import { letterOf } from "../../../ui/table-keys.ts";
import { currentMatch, hasChosen, showMatch } from "../../state/match/current.ts";
import { giveFeedback, stayAwake, warnOfLowTime } from "../../state/match/feedback.ts";
import type { Match } from "../../state/match/match.ts";
import { namePlayer } from "../../state/match/players.ts";
import { gameNumber } from "../../state/match/terms.ts";
import { place } from "../../state/navigation.ts";
import { settings } from "../../state/storage/settings.ts";
import { openNewGame, openSettings } from "../../ui/menu/dialogs.ts";
import { openMenu } from "../../ui/menu/Menu.tsx";
import { usePageKeys } from "../../ui/workspace/page-keys.ts";
import { hasSidePanel, hasTallPanel } from "../../ui/workspace/screen.ts";
import { TypingBox, TypingTool } from "../../ui/workspace/Typing.tsx";
import { type Sheet, Workspace } from "../../ui/workspace/Workspace.tsx";
import { GameTools, SeatControls } from "./Controls.tsx";
import { useComputerAid } from "./computer/aid.tsx";
import { useAsHelp } from "./help.ts";
import { useLinkAid } from "./link/aid.ts";
import { MatchPrompts } from "./MatchPrompts.tsx";
import { useInvitation, useOnlineAid } from "./online/aid.tsx";
import { Welcome } from "./Welcome.tsx";

/** Room that the automatic fit leaves for the caption or a notice. */
const NOTICE_ROOM = 18;

export function PlayView(): JSX.Element {
  const t = useText(appText);
  const match = currentMatch.value;
  const invitation = useInvitation();
  if (invitation) return invitation;
  // Until a friend's link has opened, the table holds some other game.
  if (match && !place.value.params.has("g")) return <LiveGame match={match} />;
  return (
    <Workspace table={<div class="table" />} status={t("app.loading")} typing={<TypingBox />} />
  );
}

function LiveGame({ match }: { match: Match }): JSX.Element {
  const t = useText(playText);
  const app = useText(appText);
  const words = useWords();
  const locale = useLocale();
  const sheet = useSignal<Sheet>("closed");
  const { session, picker } = match;
  const { layout, notation, siege } = settings.value;
  const live = match.live.value;
  const faceToFace = layout === "faceToFace" && !match.human && !match.online;
  const inSheet = !hasSidePanel.value && !faceToFace;
  const welcoming = !hasChosen.value && !match.begun && !match.computer && !faceToFace;
  const lookingBack = match.lookingBack.value && !match.replaying.value;
  const byLink = match.byLink.value;
  const { series } = match.terms;
  const game = series && t("series.game", { game: gameNumber(series), games: series.bestOf });
  const status = (game ? `${game} · ` : "") + words.status(live);

  useLayoutEffect(() => showMatch(match), [match]);
  // The sheet would hide a new game, or a question.
  const request = match.request.value ?? match.unclaimed.value;
  useLayoutEffect(() => {
    sheet.value = "closed";
  }, [match.id]);
  useLayoutEffect(() => {
    if (request) sheet.value = "closed";
  }, [request]);

  const computer = useComputerAid(match);
  const aid = useAids(
    useNotationAid(session, settings.value),
    useAsHelp(useSiegeAid(session, siege), match),
    computer,
    useLinkAid(match),
    useOnlineAid(match),
  );

  const wakeful =
    useComputed(() => settings.value.stayAwake).value && !live.ending && (!byLink || !!match.clock);
  useEffect(() => (wakeful ? stayAwake() : undefined), [wakeful]);
  useEffect(() => giveFeedback(match), [match]);
  useEffect(() => match.clock && warnOfLowTime(match.clock, match.human), [match]);
  usePageKeys((event) => {
    if (event.key === "Escape") match.answer(false);
    if (!event.ctrlKey && !event.metaKey) return stepByKey(session, event.key);
    const letter = letterOf(event);
    if (letter === "Y" || (letter === "Z" && event.shiftKey)) match.requestRedo();
    else if (letter === "Z") match.requestUndo();
    return letter === "Y" || letter === "Z";
  });

  let caption = status;
  if (welcoming) caption = t(picker.selected.value ? "welcome.place" : "welcome.pick");
  if (lookingBack) caption = t("past.title", { ply: session.view.value.ply, plies: live.ply });
  const table = (
    <Table
      key={session}
      picker={picker}
      faceToFace={faceToFace}
      near={match.near}
      watched={match.human && opponent(match.human)}
      slim={inSheet && sheet.value !== "closed"}
      caption={inSheet || welcoming ? caption : undefined}
      overlay={welcoming ? !picker.selected.value && <Welcome /> : aid.overlay}
      dots={aid.dots}
      decorate={aid.decorate}
      options={{
        ...aid.options,
        insets: { bottom: NOTICE_ROOM, top: faceToFace ? NOTICE_ROOM : 0 },
      }}
      name={(color) => namePlayer(color, session.playerName(color), match.computer, byLink)(locale)}
      seat={(color) => (
        <>
          {aid.seat?.(color)}
          <SeatControls match={match} color={color} sheet={faceToFace ? sheet : undefined} />
        </>
      )}
      messages={(seat) => (
        <>
          {aid.messages?.(seat)}
          {!byLink && <MatchPrompts match={match} seat={seat} extras={computer.extras} />}
        </>
      )}
    />
  );
  // Face to face, the panel belongs to whoever opened it.
  const atSheet = sheet.value === "far" ? opponent(match.near) : match.near;
  const seat = faceToFace ? atSheet : undefined;
  const bar = (
    <>
      <GameTools match={match} seat={seat} names={inSheet ? ["undo"] : ["undo", "redo"]} />
      {aid.bar}
      <GameTools match={match} seat={seat} names={inSheet ? ["resign", "share"] : ["resign"]} />
      <TypingTool />
    </>
  );
  return (
    <Workspace
      table={table}
      status={status}
      captioned
      crowded={welcoming}
      typing={<TypingBox picker={picker} />}
      bar={bar}
      immersive={faceToFace}
      sheet={sheet}
    >
      {faceToFace && (
        <div class="button-row">
          <button type="button" class="button" onClick={openNewGame}>
            {t("new.title")}
          </button>
          <IconButton icon="settings" label={app("settings.title")} onClick={openSettings} />
          <IconButton icon="menu" label={app("app.menu")} onClick={openMenu} />
        </div>
      )}
      <MoveList key={session} session={session} notation={notation} onPoint={aid.onPoint} />
      <Stepper session={session} />
      {hasTallPanel.value && aid.below}
      <div class="tools">
        <GameTools
          match={match}
          seat={seat}
          names={[inSheet ? "redo" : "share", "draw", "review", "notation"]}
        />
      </div>
      {!hasTallPanel.value && aid.below}
      <Explorer picker={picker} />
    </Workspace>
  );
}
