export { ENGLISH, excerpt, msg, render, type Language, type Message, type MessageValues } from './message.ts';
export {
  attempt,
  problem,
  Refusal,
  refuse,
  unwrap,
  type Place,
  type Problem,
  type Result,
} from './problem.ts';
export { jsonText } from './json.ts';
