/** Fills each message that has names or plurals with examples, so that its grammar can be read. */
import type { Bug, Color } from "../../web/core/game/types.ts";
import { NAMES } from "../../web/core/i18n/format.ts";
import { slotsOf, valuesOf } from "../../web/core/i18n/slots.ts";
import type { Language, Phrase, Section } from "../../web/core/i18n/text.ts";
import { sectionsOf } from "./catalogue.ts";

const BUGS: Bug[] = ["queen", "beetle", "ant", "pillbug"];
const COUNTS = [1, 2, 5, 21];

export async function examplesIn(language: Language): Promise<string[]> {
  // These exist only once the catalogue has been compiled.
  const { named } = await import("../../web/core/game/named.ts");
  const { listOf, loadLanguage, phrase } = await import("../../web/core/i18n/text.ts");
  const texts = new Map<string, Section>();
  for (const name of sectionsOf("en")) {
    const module = await import(`../../web/core/i18n/compiled/${name}.ts`);
    texts.set(name, Object.values(module)[0] as Section);
  }
  await loadLanguage(language);
  const say = (name: string, key: string, values = {}): Phrase =>
    phrase(texts.get(name) as Section, key, values);

  const namesFor = (turn: number, key: string): Record<(typeof NAMES)[number], Phrase> => {
    const [own, enemy]: [Color, Color] = turn % 2 ? ["black", "white"] : ["white", "black"];
    const [bug = "queen", next = "queen"] = [BUGS[turn], BUGS[turn + 1]];
    const [color, other] = [named.color(own), named.color(enemy)];
    const tile = named.tile({ color: own, bug, number: 1 }, turn > 1);
    const by = named.tile({ color: enemy, bug: next });
    const side = named.side(turn % 2 ? "east" : "southWest");
    const place = ["beside", "onTop", "first", "away"][turn];
    const where = say("game", `where.${place}`, { side, tile: by });
    const players = [color, say("play", "player.friend"), say("play", "player.you")];
    return {
      color: key.startsWith("pen.") ? say("review", turn % 2 ? "pen.red" : "pen.blue") : color,
      ...{ other, winner: color, loser: other },
      player: (turn < 2 || key.startsWith("series.") ? players[turn] : undefined) ?? (() => "Sam"),
      ...{ bug: named.bug(bug), bugs: listOf([named.bug("mosquito"), named.bug("ladybug")]) },
      ...{ tile, by, top: tile, under: listOf([by]) },
      thrower: named.tile({ color: enemy, bug: turn % 2 ? "mosquito" : "pillbug" }),
      ...{ side, sides: listOf([side, named.side("west")]), where, whereTo: where },
    };
  };

  return [...texts].flatMap(([name, text]) =>
    Object.entries(text.english).flatMap(([key, english]) => {
      const slots = slotsOf(text.translated(language, key) ?? english);
      const varies = slots.some((it) => it.kind === "plural" || NAMES.some((n) => n === it.name));
      if (!varies) return [];
      const lines = COUNTS.map((count, turn) => {
        const plain = [...valuesOf(english)].map(([it, counts]) => [
          it,
          counts ? count : `‹${it}›`,
        ]);
        const values = { ...Object.fromEntries(plain), ...namesFor(turn, key) };
        return say(name, key, values)({ language });
      });
      return `${key}: ${[...new Set(lines)].join(" ¦ ")}`;
    }),
  );
}
