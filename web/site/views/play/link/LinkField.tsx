import "./link.css";
import type { ComponentChildren, JSX } from "preact";
import { useText } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import { linkText } from "../../../state/match/link-text.ts";
import { CopyButton } from "../../../ui/controls/CopyButton.tsx";
import { openDialog } from "../../../ui/dialog/overlays.tsx";
import { QrDialog } from "./QrDialog.tsx";

interface LinkCardProps {
  title: string;
  detail: string;
  /** The link is still to be sent. */
  due: boolean;
  children: ComponentChildren;
}

/** A card on the board, for a `LinkField`. */
export function LinkCard({ title, detail, due, children }: LinkCardProps): JSX.Element {
  return (
    <div class="prompt send-card" data-sent={!due}>
      <p role="alert">
        <strong>{title}</strong> <span>{detail}</span>
      </p>
      {children}
    </div>
  );
}

interface LinkFieldProps {
  label: string;
  fragment: string;
  /** It has been shared, copied or shown as a code. */
  onLeave?: () => void;
  /** More tools. */
  children?: ComponentChildren;
}

/** A link to this page, and the ways to send it. */
export function LinkField({ label, fragment, onLeave, children }: LinkFieldProps): JSX.Element {
  const t = useText(linkText);
  const url = location.href.replace(/[?#].*/s, "") + fragment;
  const handOver = (): string => {
    onLeave?.();
    return url;
  };
  const share = (): void => {
    // It rejects when the user closes the system's sheet.
    navigator.share({ url }).then(handOver, () => {});
  };
  const showCode = (): void => {
    handOver();
    openDialog((props) => <QrDialog {...props} url={url} />);
  };
  return (
    <>
      <input
        readOnly
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={handOver}
      />
      <div class="tools">
        {"share" in navigator && <Tool icon="share" label={t("link.share")} onClick={share} />}
        <CopyButton class="icon-button tool" label={t("link.copy")} text={handOver} />
        <Tool icon="qr" label={t("link.qr")} onClick={showCode} />
        {children}
      </div>
    </>
  );
}
