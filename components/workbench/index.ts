export { OutcomePreview } from './OutcomePreview.tsx';
