import { msg } from '../../domain/text/index.ts';

export const TOPOLOGY_NAMES = { torus: msg('Torus'), walls: msg('Walls'), plane: msg('Plane') };
