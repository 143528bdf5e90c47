export { RuleQuestion } from './RuleQuestion.tsx';
