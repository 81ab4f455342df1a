/**
 * The public types of the package. They import nothing, so that the insides can change freely.
 * Later versions may add fields, and members to the unions of strings.
 */
export type Color = "white" | "black";
/** Axial coordinates: `q` grows east, and `r` south-east. The first tile lies on 0,0. */
export interface Cell {
    q: number;
    r: number;
}
export interface Tile {
    /** A standard name, such as `wQ` or `bA2`. */
    piece: string;
    cell: Cell;
    /** 0 is the ground. */
    level: number;
}
export interface Move {
    /** In the game's notation. */
    text: string;
    piece: string;
    /** Absent when the tile comes from a hand. */
    from?: Cell;
    to: Cell;
}
/** A move as text, or a piece and where it is to go. */
export type MoveInput = string | {
    piece: string;
    to: Cell;
};
export interface Ending {
    /** Absent in a draw. */
    winner?: Color;
    how: "surround" | "repetition" | "resignation" | "agreement" | "time" | "unknown";
}
export interface GameState {
    turn: Color;
    /** The number of moves so far, both players' and passes included. */
    ply: number;
    /** The position as text. */
    position: string;
    tiles: Tile[];
    /** Absent while the game goes on. */
    ending?: Ending;
}
export type RefusalRule = "gameOver" | "mustMove" | "notInGame" | "notYourTile" | "notThere" | "outOfOrder" | "queenMayNotOpen" | "queenDue" | "touchesEnemy" | "noRoomToPlace" | "occupied" | "detached" | "queenNotPlaced" | "covered" | "stunned" | "sameCell" | "splitsHive" | "gate" | "losesContact" | "walledOff" | "stuck" | "oneStepOnly" | "threeStepsExactly" | "notInLine" | "nothingToJump" | "gapInJump" | "twoUpOneDown" | "nothingToCopy" | "noCopiedMove" | "justMoved" | "throwFromStack" | "throwerStunned" | "throwOutOfReach" | "unreadable" | "ambiguous" | "tooLong" | "locked";
export interface Refusal {
    rule: RefusalRule;
    /** A sentence for the player. */
    message: string;
    piece?: string;
    to?: Cell;
}
export type PlayResult = {
    ok: true;
    move: Move;
} | {
    ok: false;
    refusal: Refusal;
};
/** Where a game comes from. With nothing, it is a new game of Classic Hive. */
export interface GameSource {
    /** A position as text, such as `wQ@0,0 bQ@1,0 turn:b`. */
    position?: string;
    /** Moves in any notation, PGN, or any other text that holds a game. They follow `position`, if there is one. */
    moves?: string;
    /** The ID of the notation to read and write. By default it is detected, or Standard. */
    notation?: string;
    /** Such as `ultimate`, or `Base+ML tournament`. By default, the bugs that appear. */
    rules?: string;
}
export interface GameOptions extends GameSource {
    /** The language of a refusal's message: `en`, the default, or `ko`. */
    lang?: string;
}
/** A game under way. A player who cannot move passes by themselves. */
export interface Game {
    /** A fresh copy each time. */
    readonly state: GameState;
    /** What was left out of `moves`, such as prose or a second game, in sentences. */
    readonly warnings: readonly string[];
    /** None once the game is over. */
    legalMoves(): Move[];
    /** Plays a move, or returns the rule that refuses it. */
    play(move: MoveInput): PlayResult;
    /** Takes back the latest move, and any pass that it forced. Returns whether there was one. */
    undo(): boolean;
    /** The moves so far, passes included, in the game's notation. */
    history(): string[];
    /** The whole game as PGN, or in a notation. Throws if that notation cannot write it. */
    write(notation?: string): string;
    /** Frees the game's memory now, and not when it is collected. It cannot be used afterwards. */
    dispose(): void;
}
export interface Notation {
    /** For the `notation` option, and for `write`. */
    id: string;
    name: string;
    example: string;
}
