/** As much of remark's and markdown-it's types as the plugins use. */
interface MarkdownNode {
    type: string;
    lang?: string | null;
    value?: string;
    position?: {
        start: {
            line: number;
        };
    };
    children?: MarkdownNode[];
    data?: unknown;
}
interface MarkdownFile {
    fail(reason: string, place: {
        line: number;
        column: number;
    }): unknown;
}
interface Token {
    type: string;
    info: string;
    content: string;
    map: [number, number] | null;
}
interface MarkdownIt {
    core: {
        ruler: {
            push(name: string, rule: (state: {
                tokens: Token[];
            }) => void): void;
        };
    };
}
/** A remark plugin that turns each fenced `hive` block into a board. */
export declare function remarkHive(): (tree: MarkdownNode, file: MarkdownFile) => undefined;
/** A markdown-it plugin that turns each fenced `hive` block into a board. */
export declare function markdownItHive(markdown: MarkdownIt): void;
export {};
