// Steps a finite board on a WebGPU device. The cells stay there from one slice to the next.
import type { Grid } from '../../../domain/cells/index.ts';
import { shaderOf, shaderUniforms, shaderWorkgroups } from '../../../domain/engine/index.ts';
import type { Rule } from '../../../domain/rules/index.ts';
import type { FiniteWorld } from '../../../domain/world/index.ts';

export interface GpuBoard {
  /** Rejects if the device is lost or out of memory. `steppingMs` leaves out the journey back. */
  step(world: FiniteWorld, generations: number): Promise<{ grid: Grid; steppingMs: number }>;
  close(): void;
}

export const compileRule = (device: GPUDevice, rule: Rule): Promise<GPUComputePipeline> =>
  device.createComputePipelineAsync({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: shaderOf(rule) }) },
  });

/** For worlds of the pipeline's rule whose cells take this many bytes. */
export function openGpuBoard(device: GPUDevice, pipeline: GPUComputePipeline, size: number): GpuBoard {
  const { COPY_DST, COPY_SRC, MAP_READ, STORAGE, UNIFORM } = GPUBufferUsage;
  const uniforms = device.createBuffer({ size: 16, usage: UNIFORM | COPY_DST });
  const readable = device.createBuffer({ size, usage: MAP_READ | COPY_DST });
  const cells = [0, 1].map(() => device.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST }));
  const turns = [cells, cells.toReversed()].map((fromAndTo) =>
    device.createBindGroup({
      layout: pipeline.getBindGroupLayout(0),
      entries: [uniforms, ...fromAndTo].map((buffer, binding) => ({ binding, resource: { buffer } })),
    }),
  );
  /** Which of `cells` holds the latest generation, and the grid that was read from it. */
  let turn = 0;
  let latest: Grid | undefined;

  function submit(world: FiniteWorld, generations: number): void {
    device.queue.writeBuffer(uniforms, 0, shaderUniforms(world));
    if (world.grid !== latest) device.queue.writeBuffer(cells[turn]!, 0, world.grid.words);
    latest = undefined;
    const commands = device.createCommandEncoder();
    const pass = commands.beginComputePass();
    const workgroups = shaderWorkgroups(world.grid);
    pass.setPipeline(pipeline);
    for (let i = 0; i < generations; i++, turn ^= 1) {
      pass.setBindGroup(0, turns[turn]!);
      pass.dispatchWorkgroups(...workgroups);
    }
    pass.end();
    device.queue.submit([commands.finish()]);
  }

  function readBack(): Promise<void> {
    const commands = device.createCommandEncoder();
    commands.copyBufferToBuffer(cells[turn]!, 0, readable, 0, size);
    device.queue.submit([commands.finish()]);
    return readable.mapAsync(GPUMapMode.READ);
  }

  return {
    async step(world, generations) {
      // WebGPU skips a command whose buffer it had no memory for, and the old cells would pass for the answer.
      device.pushErrorScope('validation');
      submit(world, generations);
      const began = performance.now();
      const [steppingMs, , error] = await Promise.all([
        device.queue.onSubmittedWorkDone().then(() => performance.now() - began),
        readBack(),
        device.popErrorScope(),
      ]);
      if (error) throw new Error(error.message);
      latest = { ...world.grid, words: new Uint32Array(readable.getMappedRange().slice(0)) };
      readable.unmap();
      return { grid: latest, steppingMs };
    },
    close() {
      for (const buffer of [uniforms, readable, ...cells]) buffer.destroy();
    },
  };
}
