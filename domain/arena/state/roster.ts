/**
 * Players by their number, in the order in which they first joined. Each tick copies it, and a Map of thousands of
 * entries would go to V8's large-object space, where it keeps that tick's whole state from being collected early.
 */
export class Roster<P extends { readonly id: number }> {
  private members: P[] = [];
  /** Where each number stands in `members`. */
  private places: number[] = [];

  static of<P extends { readonly id: number }>(players: Iterable<P>): Roster<P> {
    const roster = new Roster<P>();
    for (const player of players) roster.set(player);
    return roster;
  }

  get all(): readonly P[] {
    return this.members;
  }

  get(id: number): P | undefined {
    const place = this.places[id];
    return place === undefined ? undefined : this.members[place];
  }

  map<Q extends { readonly id: number }>(change: (player: P) => Q): Roster<Q> {
    const copy = new Roster<Q>();
    copy.members = this.members.map(change);
    copy.places = this.places.slice();
    return copy;
  }

  without(id: number): Roster<P> {
    return Roster.of(this.members.filter((player) => player.id !== id));
  }

  /** One who joins again keeps the same place. */
  set(player: P): void {
    const place = this.places[player.id] ?? this.members.length;
    this.places[player.id] = place;
    this.members[place] = player;
  }
}

export type ReadonlyRoster<P extends { readonly id: number }> = Pick<Roster<P>, 'all' | 'get' | 'map'>;
