import type { JSX } from "preact";
import { computerText } from "../../core/i18n/compiled/computer.ts";
import { Prompt } from "../../ui/Messages.tsx";
import { useText } from "../../ui/surroundings.ts";

export function Unavailable({ onRetry }: { onRetry: () => void }): JSX.Element {
  const t = useText(computerText);
  return (
    <Prompt text={t("computer.unavailable")} detail={t("computer.unavailable.about")}>
      <button type="button" class="button primary" onClick={onRetry}>
        {t("computer.retry")}
      </button>
    </Prompt>
  );
}
