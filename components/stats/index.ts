export { useVerdictText } from './Verdict.tsx';
