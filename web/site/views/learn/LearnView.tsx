import "./learn.css";
import type { JSX } from "preact";
import type { ViewProps } from "../../state/navigation.ts";
import { usePrintout } from "../../ui/share/print/printout.tsx";
import { Chapter } from "./Chapter.tsx";
import { Contents, Sidebar } from "./Contents.tsx";
import { ALL_CHAPTERS } from "./chapters.ts";
import { Tutorial } from "./Tutorial.tsx";

export default function LearnView({ path }: ViewProps): JSX.Element {
  const print = usePrintout(async () => (await import("./paper/printed.tsx")).ruleBook);
  const name = path.replace(/\/$/, "").toLowerCase();
  if (name === "tutorial") return <Tutorial />;
  const id = ALL_CHAPTERS.find((each) => each === name);
  return (
    <div class="page learn">
      {id ? <Chapter key={id} id={id} /> : <Contents lost={name !== ""} onPrint={print} />}
      {id && <Sidebar current={id} />}
    </div>
  );
}
