/** Where a record forks. */
import { CLOSE, OPEN, ROOT } from "./session.ts";
import type { Step } from "./types.ts";

export class Branches {
  private readonly parents = new Map<number, number>();
  private readonly children = new Map<number, number[]>();

  /** Takes `Session.order`, in which a bracketed line replaces the move before it. */
  constructor(order: Iterable<Step>) {
    const resumeAt: number[] = [];
    let last = ROOT;
    for (const step of order) {
      if (step === OPEN) {
        resumeAt.push(last);
        last = this.parents.get(last) ?? ROOT;
      } else if (step === CLOSE) last = resumeAt.pop() ?? ROOT;
      else {
        this.parents.set(step, last);
        this.children.set(last, [...this.after(last), step]);
        last = step;
      }
    }
  }

  /** The main continuation, then the variations. */
  after(node: number): number[] {
    return this.children.get(node) ?? [];
  }

  /** The nearest move at or before a node that has alternatives, among them all. */
  forkAt(node: number): { move: number; choices: number[] } | undefined {
    for (let move = node; move !== ROOT; ) {
      const parent = this.parents.get(move) ?? ROOT;
      if (this.after(parent).length > 1) return { move, choices: this.after(parent) };
      move = parent;
    }
    return undefined;
  }

  /** The first move of the next or the previous line at the nearest fork. */
  beside(node: number, step: 1 | -1): number | undefined {
    const fork = this.forkAt(node);
    return fork?.choices.at((fork.choices.indexOf(fork.move) + step) % fork.choices.length);
  }

  /** The first move of each variation that leaves the main line. */
  sidelines(): number[] {
    const found: number[] = [];
    for (let node: number | undefined = ROOT; node !== undefined; node = this.after(node)[0]) {
      found.push(...this.after(node).slice(1));
    }
    return found;
  }

  /** How many moves deleting a node would take away. */
  sizeFrom(node: number): number {
    const nodes = [node];
    for (const each of nodes) nodes.push(...this.after(each));
    return nodes.length;
  }
}
