export { createArena } from './arena.ts';
export { DIFFICULTIES, type Difficulty } from './bots.ts';
export { radiusOf, type Cell } from './cell.ts';
export {
  createRecorder,
  entranceOf,
  fingerprintOf,
  playOn,
  rewound,
  type Playhead,
  type Replay,
} from './replay.ts';
export { framing, nextFollowed, overview, type Framing } from './framing.ts';
export { along, clamp, distance, ZERO, type Vector } from './geometry.ts';
export { hostMatch, type HostedMatch, type Participant } from './hosted-match.ts';
export { paintInOrder } from './layers.ts';
export {
  createMatch,
  DEFAULT_SETUP,
  PLACES,
  type Command,
  type Input,
  type RoomSetup,
  type Setup,
} from './match.ts';
export { post } from './messages.ts';
export { DEFAULT_NAME, isPersonName, MAX_NAME_LENGTH, personName } from './names.ts';
export { pelletsNear, siteNoise, type Pellet } from './pellets.ts';
export { FIRST_PREDICTED_ID, predict } from './prediction.ts';
export {
  CHANNELS,
  CLIENT_MESSAGE,
  MAX_ASPECT,
  MAX_PEOPLE,
  MAX_STEERING,
  PROTOCOL,
  RECONNECTION_SECONDS,
  REFUSALS,
  refusalWithCode,
  roomNameFor,
  SECRET_LENGTH,
  setupOfRoom,
  type ClientMessage,
  type RefusalName,
  type Update,
  type Welcome,
} from './protocol.ts';
export { MAX_REPLAY_BYTES, readReplay, REPLAY_TOO_LARGE, writeReplay } from './replay-file.ts';
export { Roster } from './roster.ts';
export type { Member } from './rows.ts';
export { SETTING_NAMES, SETTINGS } from './schemas.ts';
export { leaderboard, rankMembers, type Standing } from './scores.ts';
export { DEFAULT_SETTINGS, settingsFor, type Settings } from './settings.ts';
export { playerCells, type Arena, type Player } from './state.ts';
export { createUpdateReader, type Report } from './update-reader.ts';
