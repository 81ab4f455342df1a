import type { BadOption } from "../core/public/source.ts";
import type { Outlet } from "./activity.ts";
import { sayFault } from "./fault.ts";

/** Tells the host of mistakes that leave a board in place, each one once. */
export class Warnings {
  readonly #told = new Set<string>();

  constructor(
    private readonly element: Element,
    private readonly outlet: Outlet,
  ) {}

  tell(cause: BadOption): void {
    if (this.#told.has(cause.message)) return;
    this.#told.add(cause.message);
    const message = sayFault({ kind: "attribute", cause }, this.outlet.locale()).join(" ");
    console.warn(`<hive-board> ${message}`, this.element);
    this.outlet.emit("hive-warning", { attribute: cause.option, message });
  }

  /** For a board that starts afresh. */
  forget(): void {
    this.#told.clear();
  }
}
