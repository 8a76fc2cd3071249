/**
 * Buttons as a fixed step sees them. Several sources (two keys, a finger, a pad) may hold one button, and a press
 * that is over before the next tick still counts for that tick.
 */
export class Buttons<Name extends string> {
  private readonly holders = new Map<string, Name>();
  private readonly unread = new Set<Name>();

  press(name: Name, source: string): void {
    this.holders.set(source, name);
    this.unread.add(name);
  }

  release(source: string): void {
    this.holders.delete(source);
  }

  clear(): void {
    this.holders.clear();
    this.unread.clear();
  }

  isDown(name: Name): boolean {
    return [...this.holders.values()].includes(name);
  }

  /** True once for each tick that follows a press, however long the button then stays down. */
  takePress(name: Name): boolean {
    return this.unread.delete(name);
  }

  /** True while the button is down, and for one tick after a short tap. */
  takeHeld(name: Name): boolean {
    return this.takePress(name) || this.isDown(name);
  }
}
