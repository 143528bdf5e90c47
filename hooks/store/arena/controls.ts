import { ZERO, type PlayerCommand, type Input, type Vector } from '../../../domain/arena/index.ts';

const TICKS_BETWEEN_EJECTS = 4;
/** The first repeat waits longer, so that a slow tap ejects only once. */
const TICKS_BEFORE_REPEAT = 8;

export const NO_INPUT: Input = { steering: ZERO, commands: new Set() };

/** Gathers what the player does between two ticks. */
export function createControls() {
  let steering = ZERO;
  let commands = new Set<PlayerCommand>();
  let isEjecting = false;
  let ticksUntilEject = 0;

  return {
    steer: (toward: Vector) => void (steering = toward),
    keepEjecting: (held: boolean) => void (isEjecting = held),
    command: (command: PlayerCommand) => void commands.add(command),

    takeInput(): Input {
      ticksUntilEject--;
      if (commands.has('eject')) ticksUntilEject = TICKS_BEFORE_REPEAT;
      else if (isEjecting && ticksUntilEject <= 0) {
        commands.add('eject');
        ticksUntilEject = TICKS_BETWEEN_EJECTS;
      }
      const input = { steering, commands };
      commands = new Set();
      return input;
    },
  };
}
