import { mount } from '../shell/mount.tsx';
import { beforeReload } from '../shell/offline.ts';
import { followAddress } from './address.ts';
import { FindPage } from './FindPage.tsx';
import { pause } from './session.ts';

beforeReload(pause);
void followAddress().then(() => mount(<FindPage />));
