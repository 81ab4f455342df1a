import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { presets, Session } from "../../../core/game/session.ts";
import type { HandSlot } from "../../../core/game/types.ts";
import { useText } from "../../../ui/surroundings.ts";
import { TileIcon } from "../../../ui/TileIcon.tsx";
import { chapterText } from "./text.ts";

/** A player's tiles in the base game, as the rules deal them. */
export function classicHand(): HandSlot[] {
  const session = Session.start(presets().classic);
  const { hands } = session.view.peek();
  session.dispose();
  return hands.filter(({ color }) => color === "white");
}

export function TileList(): JSX.Element {
  const say = useText(chapterText);
  const hand = useMemo(classicHand, []);
  return (
    <ul class="learn-list">
      {hand.map(({ color, bug, count }) => (
        <li key={bug}>
          <a href={`#/learn/${bug}`}>
            <TileIcon face={{ color, bug }} />
            <span>
              <strong>{say(bug)}</strong> <small>{say(`${bug}.summary`)}</small>
            </span>
            <b>× {count}</b>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** Each line is a row, whose cells are separated by bars. The first holds the headings. */
export function TextTable({ text }: { text: string }): JSX.Element {
  const [headings, ...rows] = text.split("\n").map((line) => line.split("|"));
  return (
    <table>
      <thead>
        <tr>
          {headings?.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, detail]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{detail}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
