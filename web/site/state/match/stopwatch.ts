/** The system clock and the steady one may differ by this much between two readings. */
const JITTER_MS = 250;

/**
 * Measures time by the system clock, because `performance.now()` stands still while a device
 * sleeps. That one only bridges the gap when the system clock is set back.
 */
export class Stopwatch {
  private wall = Date.now();
  private steady = performance.now();
  private total: number;

  /** A start that lies in the future counts as now. */
  constructor(startedAt = Date.now()) {
    this.total = Math.max(0, this.wall - startedAt);
  }

  /** In milliseconds. It never goes down. */
  elapsed(): number {
    const [wall, steady] = [Date.now(), performance.now()];
    const [byWall, bySteady] = [wall - this.wall, Math.round(steady - this.steady)];
    const setBack = byWall < 0 || (byWall > 0 && byWall < bySteady - JITTER_MS);
    this.total += setBack ? bySteady : byWall;
    [this.wall, this.steady] = [wall, steady];
    return this.total;
  }
}
