import { bandAnswerer, fetchOtherKernels, type BandMessage } from '../../domain/engine/index.ts';
import { isBlockRule } from '../../domain/rules/index.ts';

const answer = bandAnswerer();

async function receive(message: BandMessage): Promise<void> {
  if (message.rule && !isBlockRule(message.rule)) await fetchOtherKernels();
  answer(message);
}

addEventListener('message', ({ data }: MessageEvent<BandMessage>) => void receive(data));
