<?php
/**
 * Plugin Name: Hive Board
 * Description: Diagrams, replays and puzzles of the tile game Hive, by the [hive] shortcode.
 * Version: VERSION
 * Update URI: false
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT OR Apache-2.0
 */

defined('ABSPATH') || exit;

const HIVE_BOARD_ATTRIBUTES = [
    'mode', 'position', 'moves', 'src', 'game', 'notation', 'rules', 'select', 'bug', 'goal',
    'puzzle', 'ply', 'marks', 'arrows', 'grid', 'hands', 'orientation', 'theme', 'tiles', 'lang',
    'label', 'messages', 'computer', 'level', 'width', 'height', 'id',
];

/**
 * Packs each shortcode's text into hexadecimal before any other filter sees it. WordPress would
 * curl its quotes, join its dashes, add paragraphs and smilies, and strip its backslashes.
 */
function hive_board_protect($content)
{
    $shortcode = '~(?<!\[)\[hive(?=[\s\]])([^\]]*+)\](?:((?:[^\[]++|\[(?!/?hive[\s\]]))*+)\[/hive\])?~';
    $pack = function ($found) {
        if (strpos($found[1], ' packed=') === 0) {
            return $found[0];
        }
        return '[hive packed="' . bin2hex($found[1] . ']' . ($found[2] ?? '')) . '" /]';
    };
    return preg_replace_callback($shortcode, $pack, $content) ?? $content;
}

/** Undoes what an editor does to text: its tags, entities and hard spaces. */
function hive_board_plain($html)
{
    $breaks = ['~<br\s*/?>\n?~i' => "\n", '~</p>\s*~i' => "\n\n", '~<!--.*?-->|</?[a-z][^<>]*>~is' => ''];
    $text = preg_replace(array_keys($breaks), $breaks, $html);
    return trim(str_replace("\u{a0}", ' ', html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8')));
}

function hive_board_read_attributes($text)
{
    $text = preg_replace(['~&nbsp;|\x{a0}~u', '~=&quot;(.*?)&quot;~'], [' ', '="$1"'], $text) ?? '';
    $pattern = '~(\w+)\s*=\s*(?|"([^"]*)"|[“”″]([^“”″]*)[“”″]|\'([^\']*)\'|(\S+))~u';
    preg_match_all($pattern, $text, $found);
    return array_change_key_case(array_combine($found[1], $found[2]));
}

function hive_board_escape($text)
{
    // Not esc_attr, which leaves entities as they are. A block template is filtered afterwards,
    // for brackets, lines, dashes, dots and smilies.
    $entity = fn($sign) => '&#' . ord($sign[0]) . ';';
    return preg_replace_callback('~[&<>"\'[\]\n.:;()-]~', $entity, str_replace("\r", '', $text));
}

/** Reads the shortcode's own text, since WordPress strips the backslashes of what it has parsed. */
function hive_board_shortcode($output, $tag, $parsed, $found)
{
    if ($tag !== 'hive') {
        return $output;
    }
    [, , , $head, , $body] = $found + [5 => ''];
    if (preg_match('~^ packed="((?:[0-9a-f]{2})++)"~', $head, $packed)) {
        [$head, $body] = explode(']', hex2bin($packed[1]), 2) + ['', ''];
    }
    $given = array_map('hive_board_plain', hive_board_read_attributes($head));
    $moves = hive_board_plain($body);
    if ($moves !== '') {
        $given['moves'] = preg_replace('~^\[(\w+) [“”](.*)[“”″]\]~mu', '[$1 "$2"]', $moves) ?? $moves;
    }

    $html = '<figure class="hive"><hive-board';
    foreach (array_intersect_key($given, array_flip(HIVE_BOARD_ATTRIBUTES)) as $name => $value) {
        $html .= " $name=\"" . hive_board_escape($value) . '"';
    }
    $html .= '></hive-board>';
    if (($given['caption'] ?? '') !== '') {
        $html .= '<figcaption>' . hive_board_escape($given['caption']) . '</figcaption>';
    }
    // The script names its other files by their content, so a cached one must not outlive them.
    $version = substr(md5_file(__DIR__ . '/hive/hive-board.js'), 0, 12);
    wp_enqueue_script('hive-board', plugins_url('hive/hive-board.js', __FILE__), [], $version, true);
    return $html . '</figure>';
}

function hive_board_as_module($tag, $handle, $src)
{
    return $handle === 'hive-board' ? '<script type="module" src="' . esc_url($src) . "\"></script>\n" : $tag;
}

add_shortcode('hive', '__return_empty_string');
add_filter('pre_do_shortcode_tag', 'hive_board_shortcode', 10, 4);
add_filter('script_loader_tag', 'hive_board_as_module', 10, 3);
foreach (['the_content', 'widget_text_content', 'widget_block_content'] as $hive_board_filter) {
    add_filter($hive_board_filter, 'hive_board_protect', 1);
    // Again once the blocks are rendered, for what synced patterns have brought in.
    add_filter($hive_board_filter, 'hive_board_protect', 9);
}
