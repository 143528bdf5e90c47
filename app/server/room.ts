import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { Room, type Client, type ClientPrivate } from '@colyseus/core';
import {
  CHANNELS,
  hostMatch,
  MAX_PEOPLE,
  RECONNECTION_SECONDS,
  REFUSALS,
  settingsFor,
  setupOfRoom,
  writeReplay,
  type HostedMatch,
  type RoomSetup,
  type Participant,
  type Update,
} from '../../domain/arena/index.ts';
import { guardClient, socketOf, type ClientGuard } from './client-guard.ts';
import type { Config } from './config.ts';
import { log, quoted, type Health } from './monitoring.ts';
import { refusal } from './admission.ts';

export const ROOM_TYPE = 'arena';

/** Checked before they reach a room. */
export interface EntryOptions {
  readonly name: string;
  /** A private room's name; empty for a public room. */
  readonly invitation: string;
}

const PUBLIC_SETUP: RoomSetup = { difficulty: 'normal', livingFood: false };

interface RoomSession {
  readonly participant: Participant;
  readonly guard: ClientGuard;
  /** Whether this connection is a reconnection. */
  readonly isReturn: boolean;
  isWelcomed: boolean;
}

/** After a longer stall the match loses time, rather than jumping ahead of its players. */
const MOST_TICKS_BEHIND = 5;

/** Keeps to its rate, where `setInterval` would fall behind a little with every tick. Returns a function that stops it. */
export function startTicker(ticksPerSecond: number, tick: () => void): () => void {
  const interval = 1000 / ticksPerSecond;
  let due = performance.now() + interval;
  let timer = setTimeout(run, interval);

  function run() {
    const now = performance.now();
    due = Math.max(due + interval, now - MOST_TICKS_BEHIND * interval);
    timer = setTimeout(run, Math.max(0, due - now));
    tick();
  }

  return () => clearTimeout(timer);
}

export interface ArenaRoom extends Room {
  /** Ends the match in order: everyone is told, and is sent the replay. */
  close(): void;
}

/**
 * The class that Colyseus makes the rooms of this process from. It joins a hosted match to sockets and a clock.
 * Each is in `rooms` for as long as it is open.
 */
export function arenaRoomFor(config: Config, health: Health, rooms: Set<ArenaRoom>) {
  return class extends Room implements ArenaRoom {
    override maxClients = MAX_PEOPLE;
    private match!: HostedMatch;
    /** By id. A session outlasts a connection. */
    private readonly sessions = new Map<string, RoomSession>();
    private stopTicker: (() => void) | undefined;

    override onCreate({ invitation }: EntryOptions) {
      // The room sends its own updates, so Colyseus's timer for state is switched off.
      this.patchRate = 0;
      if (rooms.size >= config.maxRooms) throw refusal('tooManyRooms');
      rooms.add(this);
      const { difficulty, livingFood } = setupOfRoom(invitation) ?? PUBLIC_SETUP;
      const settings = { ...settingsFor(livingFood), ...config.settingChanges };
      this.match = hostMatch(randomInt(2 ** 32), settings, difficulty, config.places);
      this.onMessage(CHANNELS.client, (client, bytes: Buffer) => {
        const session = this.sessions.get(client.sessionId);
        const message = session?.guard.read(bytes);
        if (message) session?.participant.receive(message);
      });
      this.stopTicker = startTicker(settings.ticksPerSecond, () => this.tickOrClose());
      this.log(`opened, ${invitation ? 'private' : 'public'}`);
    }

    override onJoin(client: Client, { name }: EntryOptions) {
      const participant = this.match.enter(name);
      this.openSession(client, participant, false);
      this.log(`${quoted(participant.name)} entered`);
    }

    override async onLeave(client: Client, consented: boolean) {
      const session = this.sessions.get(client.sessionId);
      if (!session) return;
      const { participant, guard } = session;
      const returned = consented || guard.isExpelled() ? null : await this.waitForReturn(client, session);
      if (returned) return this.openSession(returned, participant, true);
      this.sessions.delete(client.sessionId);
      participant.leave();
      this.log(`${quoted(participant.name)} left`);
    }

    override onBeforeShutdown() {
      this.close();
    }

    override onDispose() {
      if (!this.stopTicker) return;
      this.stopTicker();
      rooms.delete(this);
      this.log('closed');
    }

    close() {
      this.stopTicker?.();
      this.broadcast(CHANNELS.closing);
      this.sendReplays();
      void this.disconnect(REFUSALS.closing.code);
    }

    // The next two are called through the matchmaker, so the request may have come to another process.

    /** The session that a token returns to, if it still has its seat. A page may notice a drop before the server does. */
    async sessionFor(token: string): Promise<string | null> {
      const stale = this.clients.find(({ reconnectionToken }) => reconnectionToken === token);
      if (stale) {
        socketOf(stale).terminate();
        await once(socketOf(stale), 'close');
      }
      return this.checkReconnectionToken(token) ?? null;
    }

    replayFor(sessionId: string): string | null {
      const session = this.sessions.get(sessionId);
      return session ? writeReplay(session.participant.replay()) : null;
    }

    /** People whose replays begin together share one file. A hundred files of 5 MB would not be written in time. */
    private sendReplays() {
      const startOf = (client: Client) => this.sessions.get(client.sessionId)?.participant.replayStart();
      const sent = new Set<number | undefined>();
      for (const client of this.clients) {
        const start = startOf(client);
        const file = sent.has(start) ? null : this.replayFor(client.sessionId);
        if (file === null) continue;
        sent.add(start);
        const except = this.clients.filter((other) => startOf(other) !== start);
        this.broadcastBytes(CHANNELS.replay, Buffer.from(file), { except });
      }
    }

    private openSession(client: Client, participant: Participant, isReturn: boolean) {
      const guard = guardClient(client, (reason) =>
        this.log(`${quoted(participant.name)} was dropped: ${reason}`),
      );
      this.sessions.set(client.sessionId, { participant, guard, isReturn, isWelcomed: false });
    }

    private async waitForReturn(
      client: Client,
      { participant, isReturn }: RoomSession,
    ): Promise<Client | null> {
      participant.disconnect();
      // A page may be reloaded in the middle of coming back. Colyseus would then keep no seat for it, since it has not
      // finished joining, and would have replaced its token with one that it never got.
      const { reconnectionToken } = client;
      if (isReturn) delete (client as Client & Partial<ClientPrivate>)._enqueuedMessages;
      try {
        const returned = await this.allowReconnection(client, RECONNECTION_SECONDS).then((next) =>
          Object.assign(next, { reconnectionToken }),
        );
        this.log(`${quoted(participant.name)} reconnected`);
        return returned;
      } catch {
        return null;
      }
    }

    private tick() {
      this.match.tick();
      // All updates are made before any is sent, because a write to a socket pushes the arena out of the processor's
      // cache.
      const updates = this.clients.map((client) => ({ client, update: this.updateFor(client) }));
      for (const { client, update } of updates) if (update) client.send(CHANNELS.update, update);
    }

    /** Welcomes a client that has just become ready. One that is not ready gets no update. */
    private updateFor(client: Client): Update | undefined {
      const session = this.sessions.get(client.sessionId);
      if (!session?.guard.checkReady()) return undefined;
      if (!session.isWelcomed) client.send(CHANNELS.welcome, session.participant.connect());
      session.isWelcomed = true;
      return session.participant.update();
    }

    /** A fault ends its own room and no other. */
    private tickOrClose() {
      try {
        health.timeTick(() => this.tick());
      } catch (error) {
        this.log('failed:', error instanceof Error ? error.stack : error);
        void this.disconnect(REFUSALS.closing.code);
      }
    }

    private log(...parts: unknown[]) {
      log(`room ${this.roomId}:`, ...parts);
    }
  };
}
