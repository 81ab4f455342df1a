import "./learn.css";
import type { JSX } from "preact";
import type { ViewProps } from "../../state/navigation.ts";
import { Chapter } from "./Chapter.tsx";
import { Contents, Sidebar } from "./Contents.tsx";
import { READING_ORDER } from "./chapters.ts";
import { Tutorial } from "./Tutorial.tsx";

export default function LearnView({ path }: ViewProps): JSX.Element {
  const name = path.replace(/\/$/, "").toLowerCase();
  if (name === "tutorial") return <Tutorial />;
  const id = READING_ORDER.find((each) => each === name);
  return (
    <div class="page learn">
      {id ? <Chapter key={id} id={id} /> : <Contents lost={name !== ""} />}
      {id && <Sidebar current={id} />}
    </div>
  );
}
