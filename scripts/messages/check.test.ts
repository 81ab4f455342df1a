import { expect, test } from "vitest";
import { languages } from "./catalogue.ts";
import { checkLanguage, faultsOf } from "./check.ts";

test.each(languages())("every message in %s parses, with its values and plural forms", (tag) => {
  expect(Intl.getCanonicalLocales(tag)).toEqual([tag]);
  expect(checkLanguage(tag).faults).toEqual([]);
});

const ENGLISH = "{bug} has {count, plural, one {# move} other {# moves}}.";
const MOVES = "{count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}";

test.each([
  [`<cap><gen>{bug}</gen></cap> {bugGender, select, f {ma} other {ma}} ${MOVES}`, undefined],
  ["{bug}: {count, number}", undefined],
  ["{form, select, gender {{bugGender}} other {{bug} {count, number}}}", undefined],
  [`{bug ${MOVES}`, "not an ICU message"],
  [`{bug}{bug|a|b} ${MOVES}`, "not an ICU message"],
  [`l'{bug}' ${MOVES}`, "leaves out {bug}"],
  [`{bug} {color} ${MOVES}`, "has no {color}"],
  ["{bug} {count}", "write {count, number}"],
  ["{bug} {count, plural, one {#} other {#}}", "needs the forms few, many, one, other"],
  [`{bug, number} ${MOVES}`, "{bug} cannot be a number"],
  [`{bug} {bug, select, ant {a} other {b}} ${MOVES}`, "select on {bugGender}"],
  [`<acc>{bug}</acc> ${MOVES}`, "no name has the form <acc>"],
  [`<gen>bez {bug}</gen> ${MOVES}`, "holds one {name}"],
  [`[{bug}](learn/ant) ${MOVES}`, "the same links"],
  [`**{bug} ${MOVES}`, "in pairs"],
])("%s has the fault: %s", (text, fault) => {
  const expected = fault ? [expect.stringContaining(fault)] : [];
  expect(faultsOf(text, ENGLISH, "pl", ["gen"])).toEqual(expected);
});
