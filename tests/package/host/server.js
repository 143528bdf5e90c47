import { renderToString } from 'react-dom/server';
import { workbench } from './stage/workbench.js';

console.log(renderToString(workbench({ autoPlay: true })));
