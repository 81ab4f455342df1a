/** Finds the APIs, events and HTML attributes that the oldest browsers lack in TypeScript. */
import type { Identifier as Entry } from "@mdn/browser-compat-data";
import type { Node, SourceFile } from "typescript/ast";
import * as is from "typescript/ast/is";
import type { Checker } from "typescript/sync";
import { type Gap, gapOf, mdn } from "./support.ts";

const OWNERS: Record<string, Entry | undefined> = {
  ...mdn.javascript.builtins?.Intl,
  ...mdn.api,
  ...mdn.javascript.builtins,
};

/** Only these names are worth asking the compiler about. */
const SUSPECTS = new Set(
  Object.entries(OWNERS)
    .flatMap(([name, owner = {}]) => [[name, owner], ...Object.entries(owner)] as [string, Entry][])
    .filter(([name, entry]) => gapOf(name, entry).length > 0)
    .map(([name]) => name.replace(/_static$/, "")),
);

export function apiGaps(file: SourceFile, checker: Checker): Gap[] {
  const gaps: Gap[] = [];
  const visit = (node: Node): void => {
    if (is.isTypeNode(node) && !is.isExpressionWithTypeArguments(node)) return;
    gaps.push(...inName(node, checker), ...inAttribute(node), ...inListener(node));
    node.forEachChild(visit);
  };
  visit(file);
  return gaps;
}

function inName(node: Node, checker: Checker): Gap[] {
  if (!is.isIdentifier(node) || !SUSPECTS.has(node.text)) return [];
  const { text: name, parent } = node;
  const symbol = checker.getSymbolAtLocation(node);
  if (!symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path))) return [];
  if (!is.isPropertyAccessExpression(parent) || parent.name !== node) {
    return gapOf(name, OWNERS[name] ?? OWNERS.Window?.[name]);
  }
  const receiver = parent.expression.getText();
  const owner = symbol.getParent()?.name.replace(/^Readonly|Constructor$|Object$/, "") ?? "";
  if (owner.startsWith("CSSStyle")) return [];
  const member = OWNERS[receiver]?.[`${name}_static`] ?? OWNERS[owner]?.[name];
  return member
    ? gapOf(`${OWNERS[receiver] ? receiver : owner}.${name}`, member)
    : everywhere(name);
}

/** TypeScript and MDN name mixins differently, so a member of one is judged by all of its name. */
function everywhere(name: string, feature = name): Gap[] {
  const entries = Object.values(OWNERS).flatMap((owner) => owner?.[name] ?? []);
  const gaps = entries.map((entry) => gapOf(feature, entry));
  return gaps.every((gap) => gap.length > 0) ? (gaps[0] ?? []) : [];
}

function inAttribute(node: Node): Gap[] {
  if (!is.isJsxAttribute(node)) return [];
  const tag = node.parent.parent;
  if (!is.isJsxOpeningElement(tag) && !is.isJsxSelfClosingElement(tag)) return [];
  const element = mdn.html.elements?.[tag.tagName.getText()];
  if (!element) return [];
  const name = node.name.getText().toLowerCase();
  if (name.startsWith("on")) return inEvent(name.slice(2));
  return gapOf(`${name}=`, element[name] ?? mdn.html.global_attributes?.[name]);
}

function inListener(node: Node): Gap[] {
  if (!is.isCallExpression(node) || !node.expression.getText().endsWith("addEventListener"))
    return [];
  const [type] = node.arguments;
  return type && is.isStringLiteral(type) ? inEvent(type.text) : [];
}

function inEvent(type: string): Gap[] {
  return everywhere(`${type}_event`, `${type} event`);
}
