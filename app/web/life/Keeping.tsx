export const Keeping = () => null;
