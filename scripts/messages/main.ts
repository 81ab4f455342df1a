// Compiles the catalogue, or checks one language and lists what it lacks.
// Usage: tsx scripts/messages/main.ts [LANGUAGE [examples]]
import type { Language } from "../../web/core/i18n/text.ts";
import { CATALOGUE, languages } from "./catalogue.ts";
import { checkLanguage } from "./check.ts";
import { compileCatalogue } from "./compile.ts";
import { examplesIn } from "./examples.ts";

function report(language: string): void {
  const { sound, faults, missing, stale } = checkLanguage(language);
  for (const place of missing) console.log(`missing  ${place}`);
  for (const place of stale) console.log(`stale    ${place}`);
  for (const fault of faults) console.log(`fault    ${fault}`);
  const count = Object.values(sound).flatMap(Object.keys).length;
  const tally = `${missing.length} missing, ${stale.length} stale, ${faults.length} faults`;
  console.log(`${language}: ${count} sound, ${tally}`);
  if (faults.length > 0) process.exitCode = 1;
}

const [language, wish] = process.argv.slice(2);
try {
  if (language && !languages().includes(language)) {
    throw new Error(`${CATALOGUE} has no folder ${language}, only ${languages().join(", ")}`);
  }
  if (!language || wish === "examples") compileCatalogue();
  if (wish === "examples") console.log((await examplesIn(language as Language)).join("\n"));
  else if (language) report(language);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
