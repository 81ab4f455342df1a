const sheets = new Map<string, CSSStyleSheet>();

/** A constructed sheet needs no `style-src` of the host, and every board shares it. */
export function sheetOf(css: string): CSSStyleSheet {
  let sheet = sheets.get(css);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheet;
}
