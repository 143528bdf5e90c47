import { msg, type Message } from '../../domain/text/index.ts';
import { stripOf, type Topology } from '../../domain/world/index.ts';

export const TOPOLOGY_NAMES = { torus: msg('Torus'), walls: msg('Walls'), plane: msg('Plane') };

const SURFACE_NAMES: Readonly<Record<string, Message>> = {
  klein: msg('Klein bottle'),
  shifted: msg('Shifted torus'),
  cross: msg('Cross-surface'),
  sphere: msg('Sphere'),
};

export function topologyName(topology: Topology): Message {
  const strip = stripOf(topology);
  if (strip) return strip.wraps ? msg('Tube') : msg('Strip');
  return SURFACE_NAMES[topology.surface?.name ?? ''] ?? TOPOLOGY_NAMES[topology.kind];
}

export function topologySize(topology: Topology): string | undefined {
  const size = topology.kind === 'plane' ? stripOf(topology) : topology;
  return size ? `${size.width || '∞'}×${size.height || '∞'}` : undefined;
}
