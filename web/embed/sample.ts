/** The page that comes with the kit. */
import { escapeHtml, SCRIPT } from "./html.ts";

export interface Sample {
  language: string;
  title: string;
  /** HTML. */
  board: string;
  /** How to go on from here. */
  help: string;
}

/** It has no inline script or style, so it keeps the strict policy. */
export function samplePage({ language, title, board, help }: Sample): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="sample.css">
<link rel="stylesheet" href="hive/hive-board.css">
${SCRIPT}
</head>
<body>
<main>
<h1>${escapeHtml(title)}</h1>
${board}
<p>${escapeHtml(help)}</p>
</main>
</body>
</html>
`;
}
