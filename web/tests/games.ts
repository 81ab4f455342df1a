/** Short games for the browser tests, in Standard notation. */
const moves = (text) => text.raw[0].split(/;\s*/);

/** Classic. Black surrounds the Queen with the last move. */
export const BLACK_WINS = moves`wQ;bS1 wQ-;wA1 -wQ;bQ bS1-;wG1 \wQ;bA1 bQ-;wG2 /wQ;bA1 wQ/;
  wS1 -wA1;bA2 bQ-;wS2 -wS1;bA2 /bS1`;

/** Classic. The last move climbs onto White's only tile, so White must pass. */
export const FORCES_A_PASS = moves`wQ;bQ wQ-;wQ \bQ;bB1 bQ-;wQ bQ/;bB1 wQ`;

/** Classic. The cell `wS1/` lies behind a gate, and Black's Ant is free to move. */
export const GATE = moves`wS1;bS1 wS1-;wQ \wS1;bQ bS1/;wA1 wQ/;bA1 bS1\;wA2 -wS1`;

/** Ultimate. White's Pillbug can throw Black's Queen to `wP/`. */
export const BEFORE_A_THROW = moves`wP;bS1 wP-;wQ -wP;bQ bS1-;wA1 -wQ;bQ /bQ;wA2 -wA1;bQ /bS1;
  wA3 -wA2;bA1 bS1-`;

/** Classic. The last four moves bring back the position before them. */
export const SHUFFLE = moves`wS1;bS1 wS1-;wQ -wS1;bQ bS1-;wQ \wS1;bQ bS1/;wQ -wS1;bQ bS1-`;

/** Ultimate. All 28 tiles are down, with three stacks, and White is to move. */
export const CROWDED = moves`wL;bA1 wL\;wS1 -wL;bS1 bA1\;wM \wL;bA2 bS1\;wQ wL/;bQ bS1/;wG1 \wS1;
  bB1 /bA1;wA1 \wG1;bS2 bB1\;wG2 \wA1;bB1 bS1;wA2 /wA1;bG1 \bS2;wB1 \wQ;bB1 bG1;wB1 wM;bB1 bS2;
  wB1 wS1;bL bQ\;wM wB1;bB1 bA2;wG3 \wL;bA3 bL\;wS2 wA2\;bP /bG1;wM wG1;bB2 bP\;wB1 wM;bG2 bB2\;
  wB2 /wS2;bB1 bS2;wP -wA2;bG3 bL/;wA3 /wB2;bB1 bG1;wB1 wA2;bM /bP`;
