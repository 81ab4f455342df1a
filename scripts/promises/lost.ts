/**
 * The paths within type `Old` at which `New` could break a program, or `never`.
 * Objects may gain fields, unions of strings may gain members, and functions may accept more.
 */
export type Lost<Old, New, Path extends string> =
  Same<Old, New> extends true
    ? never
    : LostMembers<Old, New, Path> | ([New] extends [Kind<Old>] ? never : `${Path} (widened)`);

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

type Kind<Type> = Type extends string ? string : Type extends object ? object : Type;

/** Each member of the union `Old` needs one in `New` that keeps it. */
type LostMembers<Old, New, Path extends string> = Old extends object
  ? [Extract<New, object>] extends [never]
    ? Path
    : true extends Keeps<Old, Extract<New, object>>
      ? never
      : LostInObject<Old, Extract<New, object>, Path>
  : Old extends New
    ? never
    : `${Path}${Old extends string ? ` '${Old}'` : ""}`;

type Keeps<Old, New> = New extends unknown
  ? [LostInObject<Old, New, "">] extends [never]
    ? true
    : false
  : never;

type LostInObject<Old, New, Path extends string> = Old extends (...args: infer In) => infer Out
  ? New extends (...args: infer NewIn) => infer NewOut
    ? Lost<Out, NewOut, `${Path}()`> | (In extends NewIn ? never : `${Path} (arguments)`)
    : Path
  : Old extends Promise<infer Value>
    ? New extends Promise<infer NewValue>
      ? Lost<Value, NewValue, Path>
      : Path
    : Old extends (infer Item)[]
      ? New extends (infer NewItem)[]
        ? Lost<Item, NewItem, `${Path}[]`>
        : Path
      : LostFields<Old, New, Path>;

/** The DOM's own members refer to each other without end, and are not ours to lose. */
type OwnKey<Type> = Exclude<
  keyof Type & string,
  Type extends HTMLElement
    ? keyof HTMLElement
    : Type extends CustomEvent
      ? Exclude<keyof CustomEvent, "detail">
      : never
>;

type LostFields<Old, New, Path extends string> = {
  [Key in OwnKey<Old>]: Key extends keyof New
    ? Lost<Old[Key], New[Key], `${Path}.${Key}`> | Frozen<Old, New, Key, `${Path}.${Key}`>
    : `${Path}.${Key}`;
}[OwnKey<Old>];

type Frozen<Old, New, Key extends keyof Old & keyof New, Path extends string> = [
  IsReadonly<Old, Key>,
  IsReadonly<New, Key>,
] extends [false, true]
  ? `${Path} (readonly)`
  : never;

type IsReadonly<Type, Key extends keyof Type> = Same<Pick<Type, Key>, Readonly<Pick<Type, Key>>>;
