/** The oldest browsers that the product runs in, by their names in MDN's compatibility data. */
export const OLDEST = { safari: 16.4, safari_ios: 16.4, firefox: 115, chrome: 111 } as const;

/** For Vite, which rewrites newer JavaScript syntax, CSS nesting and `light-dark()`. */
export const BUILD_TARGET = Object.entries(OLDEST).map(
  ([browser, version]) => `${browser.replace("safari_", "")}${version}`,
);
