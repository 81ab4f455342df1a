// Checks .github/workflows with actionlint.

import { readdirSync } from "node:fs";
import { run } from "./run.ts";
import { fromCondaForge } from "./tools.ts";

const FOLDER = ".github/workflows";

// Left to find the files itself, it needs a git checkout.
run(
  fromCondaForge("actionlint"),
  readdirSync(FOLDER).map((file) => `${FOLDER}/${file}`),
);
