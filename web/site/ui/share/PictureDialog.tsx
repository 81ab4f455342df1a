import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { shareText } from "../../../core/i18n/compiled/share.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useText } from "../../../ui/surroundings.ts";
import { type DialogProps, openDialog } from "../dialog/overlays.tsx";
import { Picture } from "./Picture.tsx";
import { sessionOf } from "./record.ts";

/** Offers a picture of a record's position. The files module must have loaded. */
export function offerPicture(link: string): void {
  openDialog((props) => <PictureDialog {...props} link={link} />);
}

function PictureDialog({ link, onClose }: DialogProps & { link: string }): JSX.Element {
  const session = useMemo(() => sessionOf(link), [link]);
  useEffect(() => () => session.dispose(), [session]);
  return (
    <Dialog title={useText(shareText)("share.preview")} onClose={onClose}>
      <Picture session={session} />
    </Dialog>
  );
}
