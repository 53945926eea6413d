import { effect, signal } from '@preact/signals';
import { deployOne } from './commands.ts';
import type { Desk } from './desk.ts';

/** "Deploy the rest" lasts over several turns, since the players place their units by turns. */
export class AutoDeploy {
  readonly players = signal<readonly string[]>([]);
  readonly #placing = signal(false);
  /** How many entries there were when it began. An undo after that ends it. */
  #since = 0;

  constructor(readonly desk: Desk) {}

  begin(): void {
    const { toAct } = this.desk.position;
    if (toAct === null) return;
    this.#since = this.desk.game.entries.peek().length;
    this.players.value = [...this.players.peek(), toAct];
  }

  /** Places units whenever it is such a player's turn, until the returned function is called. */
  start(): () => void {
    const { game, director } = this.desk;
    return effect(() => {
      const { toAct, stage } = game.position.value;
      const players = this.players.value;
      const undone = game.entries.value.slice(this.#since).some(({ type }) => type === 'takeBack');
      const done = stage === 'activation' || stage === 'over' || undone;
      if (done && players.length > 0 && !this.#placing.value) this.players.value = [];
      if (done || toAct === null || !players.includes(toAct)) return;
      if (game.myTurn.value && !director.busy.value && !this.#placing.value) void this.#place(toAct);
    });
  }

  async #place(player: string): Promise<void> {
    this.#placing.value = true;
    const placed = await deployOne(this.desk, player).catch(() => false);
    if (!placed) this.players.value = [];
    this.#placing.value = false;
  }
}
