import { LifeProvider } from '../../../components/index.ts';
import { mount } from '../shell/mount.tsx';
import { LifePage } from './LifePage.tsx';

void mount(
  'workbench',
  <LifeProvider>
    <LifePage />
  </LifeProvider>,
);
