// Publishes the annotated game through a real WordPress, on loopback, with the plugin in dist/kit/.
// It needs Debian's wordpress, php-cli, php-mysql and mariadb-server, and is not part of CI.
// Usage: tsx web/tests/wordpress.ts
import { execFileSync, spawn } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { dirname, join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { findChromium } from "../../scripts/chromium.ts";
import { withWebModule } from "../../scripts/web-module.ts";
import { ANNOTATED, CAPTION } from "./annotated.ts";
import { expectAnnotated } from "./publishing.ts";
import { serve } from "./server.ts";

const folder = mkdtempSync(join(tmpdir(), "hive-wordpress-"));
const [root, socket] = [join(folder, "site"), join(folder, "db.sock")];
const spare = await serve();
const { origin } = spare;
await spare.stop();

function write(path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

const board = { moves: ANNOTATED, ply: "5", marks: String.raw`\bG1:red`, arrows: "wA1>bQ" };
const shortcode = await withWebModule("embed/markup.ts", (markup) =>
  markup.shortcodeOf(board, CAPTION),
);
const visual = shortcode.replaceAll(">", "&gt;").replaceAll(" & ", " &amp; ");
/** As the Shortcode block, the classic editor and a Paragraph block store it. Each is also a pattern. */
const POSTS = [
  `<!-- wp:shortcode -->\n${shortcode}\n<!-- /wp:shortcode -->`,
  `Before -- "it".\n\n${visual}\n\nAfter.`,
  `<!-- wp:paragraph -->\n<p>${visual.replaceAll("\n", "<br>")}</p>\n<!-- /wp:paragraph -->`,
];

execFileSync("cp", ["-rL", "/usr/share/wordpress", root]);
write(
  "wp-config.php",
  `<?php
define('DB_NAME', 'wp'); define('DB_USER', 'root'); define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}'); define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}'); define('WP_SITEURL', '${origin}'); define('WP_DEFAULT_THEME', 'bare');
define('DISABLE_WP_CRON', true); $table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';`,
);
write(
  "wp-content/mu-plugins/alone.php",
  `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline'));
add_filter('pre_wp_mail', '__return_true');
remove_action('wp_head', 'print_emoji_detection_script', 7);`,
);
write("wp-content/themes/bare/style.css", "/* Theme Name: Bare */");
write(
  "wp-content/themes/bare/index.php",
  `<!doctype html><meta charset="utf-8"><?php
wp_head(); the_post(); the_content(); wp_footer();`,
);
write("wp-content/themes/blocks/style.css", "/* Theme Name: Blocks */");
write("wp-content/themes/blocks/templates/index.html", POSTS[0]);
write(
  "wp-content/themes/blocks/templates/search.html",
  '<!-- wp:template-part {"slug":"game","theme":"blocks"} /-->',
);
write("wp-content/themes/blocks/parts/game.html", POSTS[0]);
for (const [path, bytes] of Object.entries(
  unzipSync(readFileSync("dist/kit/hive-wordpress.zip")),
)) {
  if (!path.endsWith("/")) write(`wp-content/plugins/${path}`, bytes);
}
write("posts.json", JSON.stringify(POSTS));
write(
  "set-up.php",
  `<?php
(new mysqli('localhost', 'root', '', '', 0, '${socket}'))->query('CREATE DATABASE wp');
define('WP_INSTALLING', true);
require 'wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Hive', 'admin', 'admin@example.org', false);
activate_plugin('hive-board/hive-board.php');
// Each post is saved as an administrator's is, and as an author's, whose HTML is filtered.
foreach (['kses_remove_filters', 'kses_init_filters'] as $role) {
  $role();
  foreach (json_decode(file_get_contents('posts.json')) as $text) {
    $post = wp_slash(['post_content' => $text, 'post_status' => 'publish']);
    echo wp_insert_post($post), "\\n";
    $pattern = wp_insert_post(['post_type' => 'wp_block'] + $post);
    $synced = '<!-- wp:block {"ref":' . $pattern . '} /-->';
    echo wp_insert_post(wp_slash(['post_content' => $synced]) + $post), "\\n";
  }
}`,
);

const database = ["--no-defaults", `--datadir=${folder}/data`, `--user=${userInfo().username}`];
execFileSync("mariadb-install-db", [...database, "--skip-test-db"]);
const servers = [
  spawn(
    "mariadbd",
    [...database, `--socket=${socket}`, "--skip-networking", "--skip-grant-tables"],
    { stdio: "ignore" },
  ),
  spawn("php", ["-S", new URL(origin).host, "-t", root], { stdio: "ignore" }),
];
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  await expect.poll(() => existsSync(socket), { timeout: 60_000 }).toBe(true);
  const posts = execFileSync("php", ["set-up.php"], { cwd: root, encoding: "utf8" }).match(
    /^\d+$/gm,
  );
  expect(posts).toHaveLength(4 * POSTS.length);
  const page = await browser.newPage();
  const expectGameAt = async (query) => {
    await page.goto(`${origin}/?${query}`);
    await page.locator("hive-board :is(.players, .fault)").waitFor({ timeout: 60_000 });
    await expectAnnotated(page);
    await expect(page.locator("hive-board")).toHaveAttribute("marks", board.marks);
    await expect(page.locator("hive-board")).toHaveAttribute("arrows", board.arrows);
    console.log(`?${query} shows the game.`);
  };
  const php = (code) =>
    execFileSync("php", ["-r", `require 'wp-load.php'; ${code}`], { cwd: root, encoding: "utf8" });
  for (const post of posts) await expectGameAt(`p=${post}`);

  const address = () => page.locator('script[src*="hive-board.js"]').getAttribute("src");
  const before = await address();
  appendFileSync(join(root, "wp-content/plugins/hive-board/hive/hive-board.js"), "// An update");
  php("switch_theme('blocks');");
  await expectGameAt("template");
  await expectGameAt("s=part");
  expect(await address()).not.toBe(before);

  const header = `require ABSPATH . 'wp-admin/includes/plugin.php';
    echo json_encode(get_plugin_data(WP_PLUGIN_DIR . '/hive-board/hive-board.php'));`;
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(JSON.parse(php(header))).toMatchObject({ Version: version, UpdateURI: "false" });
} finally {
  await browser.close();
  await Promise.all(
    servers.map((server) => new Promise((ended) => server.once("exit", ended).kill() || ended())),
  );
  rmSync(folder, { recursive: true });
}
