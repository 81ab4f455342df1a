import { describe, expect, test } from "vitest";
import { stepCursor } from "./cursor.ts";
import { centerOf, keyOf, ORIGIN, rotate, SIXTH, withRing } from "./geometry.ts";

const HEADINGS = [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2);

describe.each(Array.from({ length: 12 }, (_, i) => i / 2))("turned %d sixths", (sixths) => {
  const angle = sixths * SIXTH;

  test("each key moves its own way on the screen, and the opposite key comes back", () => {
    const cells = withRing(withRing(withRing([ORIGIN])));
    for (const heading of HEADINGS) {
      const once = stepCursor(ORIGIN, cells, heading, angle);
      const twice = stepCursor(once, cells, heading, angle);
      const { x, y } = rotate(centerOf(twice), angle - heading);
      expect(x).toBeGreaterThan(2.9);
      expect(y).toBeCloseTo(0);
      const back = HEADINGS[(HEADINGS.indexOf(heading) + 2) % 4] ?? 0;
      expect(stepCursor(twice, cells, back, angle)).toEqual(once);
    }
  });

  test("every cell of a bent, split hive can be reached", () => {
    const arm = [0, 1, 2, 3].flatMap((i) => [
      { q: i, r: 0 },
      { q: -i, r: i },
    ]);
    const cells = withRing([...arm, { q: 7, r: 6 }]);
    const reached = new Map([[keyOf(ORIGIN), ORIGIN]]);
    for (const cell of reached.values()) {
      for (const heading of HEADINGS) {
        const next = stepCursor(cell, cells, heading, angle);
        reached.set(keyOf(next), next);
      }
    }
    expect(reached.size).toBe(cells.length);
  });
});
