/** Learn as files of HTML, which scripts/learn-pages.ts writes. */
import type { ComponentChildren, JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import { loadFiles } from "../../../../core/files/load.ts";
import { loadRules } from "../../../../core/game/wasm.ts";
import { LANGUAGE_NAMES } from "../../../../core/i18n/compiled/languages.ts";
import { LANGUAGES, type Language, loadLanguage, translator } from "../../../../core/i18n/text.ts";
import { escapeHtml } from "../../../../embed/html.ts";
import { SurroundingsContext, useLocale, useText } from "../../../../ui/surroundings.ts";
import { ALL_CHAPTERS, CHAPTERS, type ChapterId, isBug, orderOf, PARTS } from "../chapters.ts";
import { addressInSite, SiteRoot, ViewLink } from "../Prose.tsx";
import { chapterText, learnText } from "../text.ts";
import { Blocks, RuleBook, tileSvg } from "./Paper.tsx";

const ROOT = "../../";

interface Page {
  file: string;
  title: string;
  description: string;
  /** The same in the site, as it follows `#/`. */
  view: string;
  body: ComponentChildren;
}

/** Each file's content, by its path in learn/. `site` is the site's address, if it is known. */
export async function learnPages(site: string | undefined): Promise<Record<string, string>> {
  await Promise.all([loadRules(), loadFiles(), ...LANGUAGES.map(loadLanguage)]);
  const pages = LANGUAGES.flatMap((language) =>
    pagesIn(language).map(
      (page) => [`${language}/${page.file}`, write(page, language, site)] as const,
    ),
  );
  const tiles = ALL_CHAPTERS.filter(isBug).map((bug) => [`${bug}.svg`, tileSvg(bug)]);
  const urls = pages.map(([path]) => `<url><loc>${escapeHtml(`${site}learn/${path}`)}</loc></url>`);
  const sitemap = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${urls.join("\n")}</urlset>\n`;
  return Object.fromEntries([...pages, ...tiles, ...(site ? [["sitemap.xml", sitemap]] : [])]);
}

function pagesIn(language: Language): Page[] {
  const t = translator(learnText, { language });
  const say = translator(chapterText, { language });
  const chapters = ALL_CHAPTERS.map((id) => {
    const opening = CHAPTERS[id].find(({ kind }) => kind === "text");
    const lead = opening ? say(opening.name) : t("learn.lead");
    const plain = lead.replace(/\[(.+?)\]\(.+?\)/g, "$1").replace(/\*\*|`/g, "");
    return {
      file: `${id}.html`,
      title: `${say(id)} · ${t("learn.title")}`,
      description: t("paper.description", { summary: say(`${id}.summary`), text: plain }),
      view: `learn/${id}`,
      body: <ChapterPage key={id} id={id} />,
    };
  });
  const whole = { description: t("learn.lead"), view: "learn" };
  return [
    { ...whole, file: "index.html", title: t("learn.title"), body: <ContentsPage /> },
    { ...whole, file: "book.html", title: t("paper.book"), body: <RuleBook /> },
    ...chapters,
  ];
}

function write(page: Page, language: Language, site: string | undefined): string {
  const { file, title, description } = page;
  const t = translator(learnText, { language });
  const root = site ?? ROOT;
  const addressIn = (tongue: Language): string => `${root}learn/${tongue}/${file}`;
  const html = (
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <meta name="description" content={description} />
        <meta property="og:type" content="article" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:image" content={`${root}preview.jpg`} />
        {site && <link rel="canonical" href={addressIn(language)} />}
        {LANGUAGES.map((each) => (
          <link key={each} rel="alternate" hreflang={each} href={addressIn(each)} />
        ))}
        <link rel="alternate" hreflang="x-default" href={addressIn("en")} />
        <link rel="icon" href={`${ROOT}icon-192.png`} />
        <link rel="stylesheet" href="../learn.css" />
        {file.startsWith("index") || file.startsWith("book") || (
          <>
            <link rel="stylesheet" href={`${ROOT}hive-board.css`} />
            <script type="module" src="../live.js" />
          </>
        )}
      </head>
      <body>
        <header>
          <a href="index.html">{t("learn.contents")}</a>
          <a href={addressInSite(ROOT, language, page.view)}>{t("paper.inSite")}</a>
        </header>
        <main>
          <SurroundingsContext.Provider value={{ locale: { language }, appearance: {} }}>
            <SiteRoot.Provider value={ROOT}>{page.body}</SiteRoot.Provider>
          </SurroundingsContext.Provider>
        </main>
        <footer>
          <nav aria-label={t("paper.languages")}>
            {LANGUAGES.filter((each) => each !== language).map((each) => (
              <a key={each} href={`../${each}/${file}`} lang={each} hreflang={each}>
                {LANGUAGE_NAMES[each]}
              </a>
            ))}
          </nav>
        </footer>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(html)}\n`;
}

function ContentsPage(): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  return (
    <article class="paper">
      <h1>{t("learn.title")}</h1>
      <p>{t("learn.lead")}</p>
      <p>
        <a href={addressInSite(ROOT, useLocale().language, "learn/tutorial")}>
          {t("tutorial.start")}
        </a>{" "}
        · <a href="book.html">{t("paper.book")}</a>
      </p>
      {PARTS.map(({ name, chapters }) => (
        <section key={name}>
          <h2>{t(`learn.${name}`)}</h2>
          <ul>
            {chapters.map((id) => (
              <li key={id}>
                <ViewLink view={`learn/${id}`}>{say(id)}</ViewLink> – {say(`${id}.summary`)}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <p>
        <a href="embed.html">{t("learn.owners")}</a>
      </p>
    </article>
  );
}

function ChapterPage({ id }: { id: ChapterId }): JSX.Element {
  const t = useText(learnText);
  const say = useText(chapterText);
  const order = orderOf(id);
  const index = order.indexOf(id);
  const turn = (side: "previous" | "next", other?: ChapterId): JSX.Element | undefined =>
    other && (
      <a href={`${other}.html`} rel={side === "next" ? side : "prev"}>
        {t(`paper.${side}`, { title: say(other) })}
      </a>
    );
  return (
    <article class="paper">
      <h1>{say(id)}</h1>
      <Blocks id={id} medium="screen" />
      <nav aria-label={t("learn.turnPage")}>
        {turn("previous", order[index - 1])}
        {turn("next", order[index + 1])}
      </nav>
    </article>
  );
}
