import { mount } from '../shell/mount.tsx';
import { Page } from '../shell/Page.tsx';

mount(<Page current="life">{null}</Page>);
