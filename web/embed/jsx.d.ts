/** Lets the page's own views write `<hive-board>`. */
import type { HTMLAttributes } from "preact";
import type { HiveBoardAttributes, HiveBoardElement, HiveBoardEventMap } from "./types.ts";

type Listeners = {
  [Type in keyof HiveBoardEventMap as `on${Type}`]?: (event: HiveBoardEventMap[Type]) => void;
};

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "hive-board": HTMLAttributes<HiveBoardElement> & Partial<HiveBoardAttributes> & Listeners;
    }
  }
}
