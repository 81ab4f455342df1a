import "../../../embed/index.ts";
import type { JSX } from "preact";
import { useAppearance, useLocale } from "../../../ui/surroundings.ts";

/** The embed, in the page's language, theme and tiles. */
export function LiveBoard(props: JSX.IntrinsicElements["hive-board"]): JSX.Element {
  const { dark, tileSet } = useAppearance();
  // The orientation is not passed on, because the texts speak of rows, left and top.
  return (
    <hive-board
      lang={useLocale().language}
      theme={dark ? "dark" : "light"}
      tiles={tileSet}
      {...props}
    />
  );
}
