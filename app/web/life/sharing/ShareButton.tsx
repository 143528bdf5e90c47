export const ShareButton = () => null;
