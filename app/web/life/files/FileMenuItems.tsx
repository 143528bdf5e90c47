export const FileMenuItems = () => null;
