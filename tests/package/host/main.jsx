import { Board } from 'petri-life';
import 'petri-life/style.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <Board pattern="bo$2bo$3o!" autoPlay />
  </StrictMode>,
);
