import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { byLinkText } from "../../../../core/i18n/compiled/by-link.ts";
import { Dialog } from "../../../../ui/Dialog.tsx";
import { useText } from "../../../../ui/surroundings.ts";
import type { DialogProps } from "../../../ui/dialog/overlays.tsx";

/** The margin that scanners expect, in modules. */
const QUIET_ZONE = 4;
/** The bytes in the largest code, with the least error correction. */
const CAPACITY = 2953;

export function QrDialog({ url, onClose }: DialogProps & { url: string }): JSX.Element {
  const t = useText(byLinkText);
  const rows = useMemo(
    () => (url.length <= CAPACITY ? encode(url, { ecc: "L", border: QUIET_ZONE }).data : undefined),
    [url],
  );
  const squares = rows?.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <Dialog title={t("link.qr")} onClose={onClose}>
      {rows && (
        <svg
          class="qr-code"
          role="img"
          aria-label={t("link.qr")}
          viewBox={`0 0 ${rows.length} ${rows.length}`}
        >
          <path d={squares?.join("")} />
        </svg>
      )}
      <p class="small-print">{t(rows ? "link.qr.about" : "link.qr.long")}</p>
    </Dialog>
  );
}
