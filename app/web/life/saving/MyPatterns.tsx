export const MyPatterns = () => null;
