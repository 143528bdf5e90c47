import { randomInt } from 'node:crypto';
import { Room, type Client } from '@colyseus/core';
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
  type Seat,
} from '../../domain/arena/index.ts';
import { guardClient, type ClientGuard } from './client-guard.ts';
import type { Config } from './config.ts';
import type { Health } from './health.ts';
import { log, quoted } from './log.ts';
import { refusal } from './refusals.ts';
import { startTicker } from './ticker.ts';

export const ROOM_TYPE = 'arena';

/** Checked before they reach a room. */
export interface EntryOptions {
  readonly name: string;
  /** A private room's name; empty for a public room. */
  readonly invitation: string;
}

const PUBLIC_SETUP: RoomSetup = { difficulty: 'normal', livingFood: false };

interface Visitor {
  readonly seat: Seat;
  readonly guard: ClientGuard;
  isWelcomed: boolean;
}

/** The class that Colyseus makes the rooms of this process from. It joins a hosted match to sockets and a clock. */
export function arenaRoomFor(config: Config, health: Health) {
  let rooms = 0;

  return class ArenaRoom extends Room {
    override maxClients = MAX_PEOPLE;
    private match!: HostedMatch;
    /** By session, which outlasts a connection. */
    private readonly visitors = new Map<string, Visitor>();
    private stopTicker: (() => void) | undefined;

    override onCreate({ invitation }: EntryOptions) {
      // There is no Colyseus state to patch.
      this.patchRate = 0;
      if (rooms >= config.maxRooms) throw refusal('tooManyRooms');
      rooms++;
      const { difficulty, livingFood } = setupOfRoom(invitation) ?? PUBLIC_SETUP;
      const settings = { ...settingsFor(livingFood), ...config.settingChanges };
      this.match = hostMatch(randomInt(2 ** 32), settings, difficulty, config.places);
      this.onMessage(CHANNELS.client, (client, bytes: Buffer) => {
        const visitor = this.visitors.get(client.sessionId);
        const message = visitor?.guard.read(bytes);
        if (message) visitor?.seat.receive(message);
      });
      this.stopTicker = startTicker(settings.ticksPerSecond, () => this.tickOrClose());
      this.log(`opened, ${invitation ? 'private' : 'public'}`);
    }

    override onJoin(client: Client, { name }: EntryOptions) {
      const seat = this.match.enter(name);
      this.seat(client, seat);
      this.log(`${quoted(seat.name)} entered`);
    }

    override async onLeave(client: Client, consented: boolean) {
      const visitor = this.visitors.get(client.sessionId);
      if (!visitor) return;
      const { seat, guard } = visitor;
      const returned = consented || guard.isExpelled() ? null : await this.waitForReturn(client, seat);
      if (returned) return this.seat(returned, seat);
      this.visitors.delete(client.sessionId);
      seat.leave();
      this.log(`${quoted(seat.name)} left`);
    }

    override onBeforeShutdown() {
      void this.disconnect(REFUSALS.closing.code);
    }

    override onDispose() {
      if (!this.stopTicker) return;
      this.stopTicker();
      rooms--;
      this.log('closed');
    }

    /** Called through the matchmaker, so the request may have come to another process. */
    replayFor(sessionId: string): string | null {
      const visitor = this.visitors.get(sessionId);
      return visitor ? writeReplay(visitor.seat.replay()) : null;
    }

    private seat(client: Client, seat: Seat) {
      const guard = guardClient(client, (reason) => this.log(`${quoted(seat.name)} was dropped: ${reason}`));
      this.visitors.set(client.sessionId, { seat, guard, isWelcomed: false });
    }

    private async waitForReturn(client: Client, seat: Seat): Promise<Client | null> {
      seat.disconnect();
      try {
        const returned = await this.allowReconnection(client, RECONNECTION_SECONDS);
        this.log(`${quoted(seat.name)} reconnected`);
        return returned;
      } catch {
        return null;
      }
    }

    private tick() {
      this.match.tick();
      for (const client of this.clients) {
        const visitor = this.visitors.get(client.sessionId);
        if (!visitor?.guard.checkReady()) continue;
        if (!visitor.isWelcomed) client.send(CHANNELS.welcome, visitor.seat.connect());
        visitor.isWelcomed = true;
        client.send(CHANNELS.update, visitor.seat.update());
      }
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
