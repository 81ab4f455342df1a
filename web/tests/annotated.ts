/** One annotated game, which every way of publishing must carry whole. */
export const COMMENT = String.raw`"Quoted" -- it's \wQ\ ... :) <b>1 < 2</b> & *stress*`;

export const ANNOTATED = String.raw`[GameType "Base"]
[White "Ann O'Neil"]
[Black "Ben -- B"]

1. wS1 2. bG1 wS1- 3. wQ /wS1 4. bQ bG1/ 5. wA1 \wS1 {${COMMENT}} 6. bA1 bG1\
7. wA1 bQ/ 8. bA1 /wQ`;

export const CAPTION = String.raw`Ann's "A" -- \wS1 [1] <i>`;
