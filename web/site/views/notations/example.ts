/** A game that this project's engine played against itself, with climbs and throws. */
export const EXAMPLE =
  String.raw`wG1; bL wG1-; wQ \wG1; bQ bL/; wP -wQ; bP \bQ; wM wP\; bM bQ\; wA1 -wP; bA1 bM/; wA1 bM\; bP \bL; wG1 \bQ; bL \bP; wP wQ\; bL -wM; wL \wG1; bA2 /bL; wB1 wG1/; bA2 wB1-; wA2 wM\; bA1 wA2\; wL wB1\; bA2 \wB1; wB2 wL/; wG1 \bP; wQ bL\; wG1 \wP; wM \bQ; bB1 /bA1; wM bP; bB1 wQ\; wS1 wA1\; bA1 /wQ; wS1 wM\; bA2 wS1\; wG1 wL\; bM wA1\; wB1 \bQ; bA3 -bA1; wG2 \wB1; bA3 wG2/; wG3 wB2\; bA1 wG3-; wA3 \wP; bG1 -bL; wM bQ; bB1 wQ; wM bQ\ `.trim();
