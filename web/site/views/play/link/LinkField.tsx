import "./link.css";
import type { ComponentChildren, JSX } from "preact";
import { byLinkText } from "../../../../core/i18n/compiled/by-link.ts";
import { Icon } from "../../../../ui/Icon.tsx";
import { useText } from "../../../../ui/surroundings.ts";
import { Tool } from "../../../../ui/Tool.tsx";
import { reportLoadFailure } from "../../../state/toasts.ts";
import { CopyButton } from "../../../ui/controls/CopyButton.tsx";
import { openDialog } from "../../../ui/dialog/overlays.tsx";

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
  isSent?: boolean;
  /** The address stays in sight, where otherwise only the keyboard and screen readers meet it. */
  showsAddress?: boolean;
  /** It has been shared, copied or shown as a code. */
  onLeave?: () => void;
  /** More tools. */
  children?: ComponentChildren;
}

/** A link to this page, and the ways to send it. Where the system cannot send, copying leads. */
export function LinkField({
  label,
  fragment,
  isSent,
  showsAddress,
  onLeave,
  children,
}: LinkFieldProps): JSX.Element {
  const t = useText(byLinkText);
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
    import("./QrDialog.tsx").then(
      ({ QrDialog }) => openDialog((props) => <QrDialog {...props} url={url} />),
      reportLoadFailure,
    );
  };
  const canShare = "share" in navigator;
  const lead = isSent ? "button" : "button primary";
  return (
    <>
      {canShare ? (
        <button type="button" class={lead} onClick={share}>
          <Icon name="share" />
          {t("link.share")}
        </button>
      ) : (
        <CopyButton class={lead} label={t("link.copyLink")} text={handOver} />
      )}
      <div class="tools">
        {canShare && <CopyButton class="icon-button tool" label={t("link.copy")} text={handOver} />}
        <Tool icon="qr" label={t("link.qr")} onClick={showCode} />
        {children}
      </div>
      <input
        readOnly
        class={showsAddress ? undefined : "on-focus"}
        aria-label={label}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
        onCopy={handOver}
      />
    </>
  );
}
