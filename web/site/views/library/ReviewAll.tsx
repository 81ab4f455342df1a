import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Unavailable } from "../../../features/opponent/Unavailable.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useSinglePress } from "../../../ui/single-press.ts";
import { useText } from "../../../ui/surroundings.ts";
import {
  type BatchGame,
  cutOff,
  latestBatch,
  startBatch,
  stopBatch,
} from "../../state/library/batch.ts";
import { libraryText } from "../../state/library/text.ts";

interface ReviewAllProps {
  name: string;
  total: number;
  /** Those that the coach had not reviewed when the saved reviews were last read. */
  left: BatchGame[];
}

/** Has the coach review a player's games, and shows how far it is. */
export function ReviewAll({ name, total, left }: ReviewAllProps): JSX.Element | null {
  const t = useText(libraryText);
  const batch = latestBatch.value?.name === name ? latestBatch.value : undefined;
  const start = (): void => void startBatch(name, left);
  useLayoutEffect(() => {
    if (!batch && cutOff.read()?.name === name) start();
  }, []);
  const isRunning = batch?.state === "running";
  const press = useSinglePress(isRunning ? stopBatch : start);
  const done = total - (isRunning ? Math.min(batch.left, left.length) : left.length);
  if (done === total) return null;
  if (batch?.state === "unavailable") return <Unavailable onRetry={start} />;
  return (
    <div class="review-all">
      <label>
        {t("batch.progress", { done, total })}
        <progress max={total} value={done} hidden={!isRunning && done === 0} />
      </label>
      <button type="button" class="button" {...press}>
        {!isRunning && <Icon name="search" />}
        {t(isRunning ? "batch.stop" : done > 0 ? "batch.continue" : "batch.start")}
      </button>
      {isRunning && <p class="small-print">{t("batch.running")}</p>}
      {batch?.state === "refused" && <p role="alert">{t("batch.refused")}</p>}
    </div>
  );
}
