/**
 * The first of some language tags that one of `spoken` fits: exactly, or else by its language and
 * script. So `de-AT` gets `de`, and `zh-CN` gets `zh-Hans`, which `zh-TW` does not.
 *
 * scripts/preload.ts copies this function into the page, so it may use nothing outside itself.
 */
export function pickAmong<Tag extends string>(
  spoken: readonly Tag[],
  tags: readonly string[],
): Tag | undefined {
  for (const tag of tags) {
    try {
      const wanted = new Intl.Locale(tag.replaceAll("_", "-"));
      const { language, script } = wanted.maximize();
      const alike = spoken.filter(
        (ours) =>
          ours.split("-")[0] === language && new Intl.Locale(ours).maximize().script === script,
      );
      if (alike[0]) return alike.find((ours) => ours === wanted.baseName) ?? alike[0];
    } catch {
      // It is no language tag.
    }
  }
  return undefined;
}
