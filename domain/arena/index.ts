export { DIFFICULTIES, type Difficulty } from './match/bots.ts';
export {
  createMatch,
  DEFAULT_SETUP,
  PLACES,
  type PlayerCommand,
  type Input,
  type RoomSetup,
  type Setup,
} from './match/match.ts';
export { paintInOrder } from './mechanics/layers.ts';
export { post } from './mechanics/messages.ts';
export { createArena } from './mechanics/tick.ts';
export { hostMatch, type HostedMatch, type Participant } from './online/hosted-match.ts';
export { rankMembers, type Member } from './online/members.ts';
export { FIRST_PREDICTED_ID, predict } from './online/prediction.ts';
export {
  CHANNELS,
  CLIENT_MESSAGE,
  MAX_ASPECT,
  MAX_PEOPLE,
  MAX_STEERING,
  OUTAGE_STATUS,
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
} from './online/protocol.ts';
export { createUpdateReader, type Report } from './online/update-reader.ts';
export { MAX_REPLAY_BYTES, readReplay, REPLAY_TOO_LARGE, writeReplay } from './replay/replay-file.ts';
export {
  createRecorder,
  entranceOf,
  fingerprintOf,
  playOn,
  rewound,
  type Playhead,
  type Replay,
} from './replay/replay.ts';
export { leaderboard, playerCells, type Arena, type Player, type Standing } from './state/arena.ts';
export { radiusOf, type ArenaCell } from './state/cell.ts';
export { framing, nextFollowed, overview, type Framing } from './state/framing.ts';
export { along, clamp, distance, ZERO, type Vector } from './state/geometry.ts';
export { DEFAULT_NAME, isPersonName, MAX_NAME_LENGTH, personName } from './state/names.ts';
export { pelletsNear, siteNoise, type Pellet } from './state/pellets.ts';
export { Roster } from './state/roster.ts';
export { SETTING_NAMES, SETTINGS } from './state/schemas.ts';
export { DEFAULT_SETTINGS, settingsFor, type ArenaSettings } from './state/settings.ts';
